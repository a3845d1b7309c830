/// A file with the bodies of its functions, getters and previews, and the bulk of initial values, blanked out.
///
/// Parsing takes nearly all of the time to load a large app, and a view reaches little of it. Offsets are kept.
struct Skeleton {
    /// What the next bracket opens, by the last keyword before it.
    private enum Opening {
        case type, body, getter, constant, initialValue, other
    }

    private static let accessorStarts: [String] = [
        "get", "set", "willSet", "didSet", "init", "mutating", "nonmutating", "borrowing", "consuming", "__consuming",
        "_read", "_modify", "read", "modify", "unsafeAddress", "unsafeMutableAddress", "@",
    ]

    private(set) var bytes: [UInt8]
    /// The inside of each blanked block, by the offset of its closing bracket.
    private(set) var blocks: [Int: Range<Int>] = [:]
    /// The modules that the file starts by importing. Those lines are blanked too.
    private(set) var imports: [Symbol] = []
    /// Where the source starts in its file.
    private let offset: Int
    private var scanner: BracketScanner
    /// Where each member that was blanked from among types ends, by its start.
    private var passed: [Int: Int] = [:]

    /// The members of a type are blanked too, except the types among them, and those of the `keptLevels` outermost types.
    ///
    /// Nil when brackets or quotes do not pair up, which only the parser can explain.
    init?(_ source: [UInt8], at offset: Int = 0, keptLevels: Int) {
        self.offset = offset
        bytes = source
        scanner = BracketScanner(source)
        skipImports()
        var opening: Opening = .other
        var openTypes: Int = 0
        while let token = scanner.nextToken() {
            if bytes[token.lowerBound] == UInt8(ascii: " "), let end = passed[token.lowerBound] {
                scanner.offset = end
                continue
            }
            switch Unicode.Scalar(source[token.lowerBound]) {
            case "{":
                if opening == .type {
                    if openTypes < keptLevels || !skipMembers() { openTypes += 1 }
                } else if !skipBlock(opening) {
                    return nil
                }
                if opening != .initialValue { opening = .other }
            case "}": (openTypes, opening) = (openTypes - 1, .other)
            case "(", "[": guard skipList(after: token, isInitialValue: opening == .initialValue) else { return nil }
            case "=": if opening == .getter || opening == .constant { opening = openTypes > 0 ? .initialValue : .other }
            case "@", "#": if opening == .initialValue { opening = .other }
            default: opening = self.opening(after: token) ?? opening
            }
        }
        guard openTypes == 0, scanner.offset == source.count else { return nil }
    }

    private func opening(after token: Range<Int>) -> Opening? {
        switch scanner.keyword(token) {
        case "struct", "class", "enum", "extension", "actor", "protocol": .type
        case "func", "init": .body
        case "Preview": scanner.has("#", at: token.lowerBound - 1) ? .body : nil
        case "var": .getter
        case "let": .constant
        case "case", "subscript", "deinit", "typealias": .other
        default: nil
        }
    }

    private mutating func skipImports() {
        var ahead: BracketScanner = scanner
        while let keyword = ahead.nextToken(), ahead.keyword(keyword) == "import", let module = ahead.nextToken(),
            ahead.isWord(at: module.lowerBound), ahead.has("\n", at: module.upperBound)
        {
            imports.append(Symbol(ahead.text(of: module)))
            erase(keyword.lowerBound..<module.upperBound)
            scanner = ahead
        }
    }

    /// False when the members have to be gone through one by one.
    private mutating func skipMembers() -> Bool {
        var ahead: BracketScanner = scanner
        ahead.sawDeclaration = false
        guard ahead.skip(to: "}") else { return false }
        let inside: Range<Int> = scanner.offset..<ahead.offset - 1
        if ahead.sawDeclaration {
            guard let members = MemberSpans(after: scanner)?.spans else { return false }
            blocks[offset + inside.upperBound] = offset + inside.lowerBound..<offset + inside.upperBound
            for span in members { erase(span) }
            passed.merge(members.map { ($0.lowerBound, $0.upperBound) }) { $1 }
            return false
        }
        blank(inside)
        scanner = ahead
        return true
    }

    private mutating func skipBlock(_ opening: Opening) -> Bool {
        let start: Int = scanner.offset
        let first: String = scanner.nextToken().map(scanner.text) ?? ""
        let hasAccessors: Bool = opening != .body && Self.accessorStarts.contains(first)
        (scanner.offset, scanner.sawDeclaration) = (start, false)
        guard scanner.skip(to: "}") else { return false }
        if opening != .other, opening != .constant, !hasAccessors, !scanner.sawDeclaration {
            blank(start..<scanner.offset - 1)
        }
        return true
    }

    private mutating func skipList(after bracket: Range<Int>, isInitialValue: Bool) -> Bool {
        let isArray: Bool = scanner.has("[", at: bracket.lowerBound)
        guard scanner.skip(to: isArray ? "]" : ")") else { return false }
        let inside: Range<Int> = bracket.upperBound..<scanner.offset - 1
        // A short one may be a type, as in `[Item]()`, and parentheses after a space may be a tuple.
        let isValue: Bool =
            scanner.isWord(at: bracket.lowerBound - 1) || (isArray && !scanner.has("(", at: scanner.offset))
        if isInitialValue, isValue, inside.count >= 24 { blank(inside) }
        return true
    }

    private mutating func blank(_ span: Range<Int>) {
        blocks[offset + span.upperBound] = offset + span.lowerBound..<offset + span.upperBound
        erase(span)
    }

    private mutating func erase(_ span: Range<Int>) {
        bytes.replaceSubrange(span, with: repeatElement(UInt8(ascii: " "), count: span.count))
    }
}
