package struct SourceFile: Sendable, Equatable {
    package let path: String
    package let text: String
    /// The module that it is read as part of.
    package let module: Module
    /// The other modules that compile it too, and so see what it declares.
    package let sharedWith: [Module]
    /// What macros add. It is read as if it followed the text.
    package var expansion: String = ""

    package init(path: String, text: String, module: Module = .main, sharedWith: [Module] = []) {
        self.path = path
        self.text = text
        self.module = module
        self.sharedWith = sharedWith
    }
}
