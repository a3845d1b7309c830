/// A class, because each paste copies the list of all files.
package final class SourceFile: Sendable, Equatable {
    package let path: String
    package let text: String
    /// The module that it is read as part of.
    package let module: Module
    /// The other modules that compile it too, and so see what it declares.
    package let sharedWith: [Module]
    /// What macros add. It is read as if it followed the text.
    package let expansion: String

    package init(path: String, text: String, module: Module = .main, sharedWith: [Module] = [], expansion: String = "")
    {
        self.path = path
        self.text = text
        self.module = module
        self.sharedWith = sharedWith
        self.expansion = expansion
    }

    package static func == (first: SourceFile, second: SourceFile) -> Bool {
        first === second
            || (first.path, first.text, first.module, first.sharedWith, first.expansion)
                == (second.path, second.text, second.module, second.sharedWith, second.expansion)
    }

    package func holding(_ text: String, expansion: String? = nil) -> SourceFile {
        SourceFile(
            path: path, text: text, module: module, sharedWith: sharedWith, expansion: expansion ?? self.expansion)
    }
}
