/// A word or a mark of Swift, as `SwiftScanner` tells them apart.
struct SwiftToken {
    enum Kind {
        /// A name, a number, a keyword, or a directive with its `#`.
        case word
        /// A word that cannot end an expression or a type, such as `try` or an attribute's name.
        case leadingWord
        case modifier
        case openingQuote, closingQuote, regex
        /// A bracket, or an end of an interpolation.
        case opener, closer
        case symbols
        /// Any other single character, such as `,` or `@`.
        case mark
        /// A character that only looks like a space, or like nothing.
        case oddSpace
    }

    let kind: Kind
    let range: Range<Int>
    let first: UInt8
    let startsLine: Bool
    let followsSpace: Bool
    /// Whether an expression could have ended before it.
    let followsOperand: Bool

    var isWord: Bool { kind == .word || kind == .leadingWord || kind == .modifier }

    func starts(with mark: Unicode.Scalar) -> Bool { UInt32(first) == mark.value }

    static func kind(ofWord word: String) -> Kind { specialWords[word] ?? .word }

    private static let specialWords: [String: Kind] = {
        let leading: [String] = [
            "try", "await", "unsafe", "return", "throw", "yield", "consume", "copy", "some", "any", "each", "repeat",
            "inout", "in", "is", "as", "if", "else", "guard", "while", "switch", "case", "where", "operator",
        ]
        let modifiers: [String] = [
            "private", "fileprivate", "internal", "package", "public", "open", "static", "final", "lazy", "weak",
            "unowned", "override", "required", "optional", "convenience", "dynamic", "indirect", "mutating",
            "nonmutating", "isolated", "nonisolated", "distributed", "async", "reasync", "prefix", "postfix", "infix",
            "borrowing", "consuming", "sending", "__consuming", "__owned", "__shared", "_const", "_local",
        ]
        return Dictionary(uniqueKeysWithValues: leading.map { ($0, .leadingWord) } + modifiers.map { ($0, .modifier) })
    }()
}
