struct ExtensionDeclaration: Sendable {
    let path: [Symbol]
    let inner: Scope
    let inherited: [TypeName]
    /// The `X` of `where Element == X` or `where Element: X`.
    let elementConstraint: TypeName?
    let lazyMembers: LazyMembers

    var members: Members { lazyMembers.members }
}
