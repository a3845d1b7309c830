/// Finds the properties, functions and cases of a type that also declares types.
///
/// A cut in the wrong place leaves source that does not parse, and the file is then parsed whole.
struct MemberSpans {
    private static let members: Set<String> = ["var", "let", "func", "init", "deinit", "subscript", "case"]
    private static let types: Set<String> = ["struct", "class", "enum", "actor", "protocol", "typealias"]
    private static let modifiers: Set<String> = [
        "private", "fileprivate", "internal", "package", "public", "open", "static", "final", "indirect", "lazy",
        "weak",
        "unowned", "mutating", "nonmutating", "override", "required", "convenience", "nonisolated",
    ]

    private(set) var spans: [Range<Int>] = []

    /// The scanner has just read the opening brace. Nil with `#if`, or a body that declares a type.
    init?(after opened: BracketScanner) {
        var scanner: BracketScanner = opened
        var start: Int?
        var keyword: String?
        var lastEnd: Int = scanner.offset
        while let token = scanner.nextToken() {
            let mark = Unicode.Scalar(scanner.bytes[token.lowerBound])
            let word: String = scanner.keyword(token) ?? ""
            let isKeyword: Bool = Self.members.contains(word) || Self.types.contains(word)
            let startsLine: Bool = scanner.bytes[lastEnd..<token.lowerBound].contains(UInt8(ascii: "\n"))
            if mark == "}"
                || keyword != nil && startsLine && (isKeyword || mark == "@" || Self.modifiers.contains(word))
            {
                if let start, Self.members.contains(keyword ?? "") { spans.append(start..<token.lowerBound) }
                if mark == "}" { return }
                (start, keyword) = (nil, nil)
            }
            start = start ?? token.lowerBound
            // In `class func`, the first word is a modifier.
            if isKeyword, keyword == nil || keyword == "class" {
                keyword = word
            } else if isKeyword
                || mark == "#" && (scanner.has("i", at: token.upperBound) || scanner.has("e", at: token.upperBound))
            {
                return nil
            }
            scanner.sawDeclaration = false
            if let closer = Self.closer(of: mark), !scanner.skip(to: closer) { return nil }
            if scanner.sawDeclaration, !Self.types.contains(keyword ?? "") { return nil }
            if mark == "{", keyword == "class" { keyword = "struct" }
            lastEnd = scanner.offset
        }
        return nil
    }

    private static func closer(of mark: Unicode.Scalar) -> Unicode.Scalar? {
        switch mark {
        case "{": "}"
        case "(": ")"
        case "[": "]"
        default: nil
        }
    }
}
