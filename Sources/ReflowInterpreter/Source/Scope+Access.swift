/// Which declarations a piece of code can name, and which of several it means.
extension Scope {
    /// An expression typed at the prompt sees everything.
    func sees(_ access: Access, declaredIn other: Scope) -> Bool {
        !access.isPrivate || other.file === file || file.index < 0
    }

    /// Higher for a declaration that hides another of the same name.
    func closeness(to other: Scope) -> Int { file.nearness(to: other.file) }
}
