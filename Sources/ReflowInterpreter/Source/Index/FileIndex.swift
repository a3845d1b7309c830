/// What a file declares and which names it uses, each with its range of bytes.
///
/// It is made from tokens, so it costs a fraction of a parse. Every branch of an `#if` counts, and a reference is a
/// name as written, not yet resolved.
package struct FileIndex: Sendable {
    /// One at the top level or in a type. Local ones are left out.
    package struct Declaration: Sendable {
        package enum Kind: Sendable, Equatable {
            /// Also a type alias.
            case type
            /// An extension, which bears the name of the type.
            case extending(addsConformance: Bool)
            case function
            case variable
            /// An initializer, a subscript or another member that is used without its name being written.
            case nameless
        }

        package var kind: Kind
        package var name: Symbol
        package let nameRange: Range<Int>
        /// With its braces.
        package var body: Range<Int>?
        /// The index of the type or extension that it is in.
        package let owner: Int?
        package let isPrivate: Bool

        package var isTopLevelType: Bool { kind == .type && owner == nil }
    }

    /// A word or an operator outside comments and the text of strings.
    package struct Reference: Sendable {
        /// That of its `Symbol`.
        package let key: UInt64
        package let range: Range<Int>
    }

    package var declarations: [Declaration] = []
    /// In the order of the file.
    package var references: [Reference] = []
    /// Each pair of parentheses or braces, in the order in which they open.
    var brackets: [Range<Int>] = []

    /// Call it inside `LargeStack.run`.
    package init(_ text: String) { self.init(bytes: Array(text.utf8)) }

    init(bytes: [UInt8]) { self = FileIndexer.index(bytes) }

    init() {}

    /// Whether it offers anything to other modules.
    package var isExporting: Bool { mentions("public") || mentions("open") || mentions("package") }
    /// Whether it passes another module on to those that import its own.
    package var isReexporting: Bool { mentions("_exported") }

    /// The modules that a file imports before its first brace.
    package static func leadingImports(of text: String) -> [String] {
        let kinds: Set<String> = ["struct", "class", "enum", "protocol", "typealias", "func", "let", "var"]
        var scanner = BracketScanner(Array(text.utf8))
        var modules: [String] = []
        var awaitsModule = false
        while let token = scanner.nextToken(), !scanner.has("{", at: token.lowerBound) {
            let word: String = scanner.text(of: token)
            if awaitsModule, kinds.contains(word) { continue }
            if awaitsModule { modules.append(word) }
            awaitsModule = word == "import"
        }
        return modules
    }

    func references(in range: Range<Int>) -> [Reference] { references.filter { range.contains($0.range.lowerBound) } }

    private func mentions(_ name: Symbol) -> Bool { references.contains { $0.key == name.key } }
}
