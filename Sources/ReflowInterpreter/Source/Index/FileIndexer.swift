import SwiftSyntax

/// Makes a `FileIndex` in one pass over a file's tokens.
struct FileIndexer {
    private struct OpenBracket {
        let index: Int
        /// The declaration whose body it is.
        let declaration: Int?
        let holdsMembers: Bool
    }

    private static let implicitMembers: [Symbol] = ["callAsFunction", "appendInterpolation"]

    private let scanner: BracketScanner
    private let tokens: [Range<Int>]
    private var index: FileIndex = FileIndex()
    private var open: [OpenBracket] = []
    private var isBalanced: Bool = true
    /// The latest declaration, until its body opens.
    private var head: Int?
    private var isPrivate: Bool = false

    static func index(_ bytes: [UInt8]) -> FileIndex {
        var scanner = BracketScanner(bytes)
        let scanned = FileIndexer(scanner.allTokens(), of: scanner)
        // A regular expression can hold a lone quote or bracket, and only the parser can tell one from a division.
        guard !scanned.isBalanced || scanner.offset > bytes.count else { return scanned.index }
        let tokens: [TokenSyntax] =
            (try? ParsedFile.parse(bytes)).map { Array($0.tokens(viewMode: .sourceAccurate)) } ?? []
        let parsed: [Range<Int>] = tokens.compactMap { token in
            switch token.tokenKind {
            case .stringSegment, .regexLiteralPattern, .regexSlash, .endOfFile: nil
            default: token.span.isEmpty ? nil : token.span
            }
        }
        return FileIndexer(parsed, of: scanner).index
    }

    private init(_ tokens: [Range<Int>], of scanner: BracketScanner) {
        self.scanner = scanner
        self.tokens = tokens
        index.references.reserveCapacity(tokens.count / 2)
        for (place, token) in tokens.enumerated() {
            let first: UInt8 = scanner.bytes[token.lowerBound]
            switch Unicode.Scalar(first) {
            case "{", "(": openBracket(at: token.lowerBound, isBrace: first == UInt8(ascii: "{"))
            case "}", ")": closeBracket(at: token.upperBound)
            default:
                if let name = name(at: token) { index.references.append(.init(key: key(of: name), range: name)) }
                if open.last?.holdsMembers ?? true { readDeclaration(at: place) }
            }
        }
        if !open.isEmpty { isBalanced = false }
    }

    /// A word without its backticks or dollar, or the whole of an operator that starts here.
    private func name(at token: Range<Int>) -> Range<Int>? {
        let start: Int = token.lowerBound
        if scanner.has("`", at: start), token.count > 2 { return start + 1..<token.upperBound - 1 }
        if scanner.has("$", at: start), token.count > 1 { return start + 1..<token.upperBound }
        if scanner.isWord(at: start) { return token }
        guard isOperator(at: start), !isOperator(at: start - 1) else { return nil }
        var end: Int = start
        while isOperator(at: end) { end += 1 }
        return start..<end
    }

    private func isOperator(at offset: Int) -> Bool {
        guard scanner.bytes.indices.contains(offset) else { return false }
        switch Unicode.Scalar(scanner.bytes[offset]) {
        case "/", "=", "-", "+", "!", "*", "%", "<", ">", "&", "|", "^", "~", "?": return true
        default: return false
        }
    }

    private func key(of name: Range<Int>) -> UInt64 {
        scanner.bytes[name].withUnsafeBufferPointer(StableHash.of(utf8:))
    }

    private func has(_ mark: Unicode.Scalar, at place: Int) -> Bool {
        tokens.indices.contains(place) && scanner.has(mark, at: tokens[place].lowerBound)
    }

    private mutating func readDeclaration(at place: Int) {
        let token: Range<Int> = tokens[place]
        if has(",", at: place), has("=", at: place + 2) || has(":", at: place + 2), let head,
            index.declarations[head].kind == .variable
        {
            isPrivate = index.declarations[head].isPrivate
            return declare(.variable, at: place + 1)
        }
        guard scanner.isWord(at: token.lowerBound) else { return }
        let isImported: Bool =
            place > 0 && tokens[place - 1].count == 6 && scanner.text(of: tokens[place - 1]) == "import"
        switch isImported ? nil : scanner.keyword(token) {
        case "private", "fileprivate": if !has("(", at: place + 1) { isPrivate = true }
        case "class" where isModifier(before: place + 1): break
        case "struct", "class", "enum", "actor", "protocol", "typealias": declare(.type, at: place + 1)
        case "func", "operator": declare(.function, at: place + 1)
        case "init", "subscript": declare(.nameless, at: place)
        case "let", "var": declareVariables(at: place + 1)
        case "extension":
            var last: Int = place + 1
            while has(".", at: last + 1) { last += 2 }
            declare(.extending(addsConformance: has(":", at: last + 1)), at: last)
        default: break
        }
    }

    /// Whether `class` goes on with more of a member's declaration, as in `class func`.
    private func isModifier(before place: Int) -> Bool {
        guard place < tokens.count else { return false }
        let words: [String] = ["func", "var", "let", "subscript", "override", "final", "private", "public", "open"]
        return words.contains(scanner.text(of: tokens[place]))
    }

    private mutating func declareVariables(at place: Int) {
        guard has("(", at: place) else { return declare(.variable, at: place) }
        let wasPrivate: Bool = isPrivate
        for next in (place + 1..<tokens.count).prefix(64).prefix(while: { !has(")", at: $0) }) {
            isPrivate = wasPrivate
            declare(.variable, at: next)
        }
    }

    private mutating func declare(_ kind: FileIndex.Declaration.Kind, at place: Int) {
        defer { isPrivate = false }
        guard place < tokens.count, let range = name(at: tokens[place]) else { return }
        let name = Symbol(scanner.text(of: range))
        let owner: Int? = open.last?.declaration
        let isImplicit: Bool = owner != nil && (isOperator(at: range.lowerBound) || Self.implicitMembers.contains(name))
        head = index.declarations.count
        index.declarations.append(
            FileIndex.Declaration(
                kind: isImplicit ? .nameless : kind, name: name, nameRange: range, owner: owner,
                isPrivate: isPrivate || owner.map { index.declarations[$0].isPrivate } == true))
    }

    private mutating func openBracket(at offset: Int, isBrace: Bool) {
        let declaration: Int? = isBrace && open.last?.holdsMembers ?? true ? head : nil
        let holdsMembers: Bool =
            switch declaration.map({ index.declarations[$0].kind }) {
            case .type, .extending: true
            default: false
            }
        if declaration != nil { head = nil }
        open.append(OpenBracket(index: index.brackets.count, declaration: declaration, holdsMembers: holdsMembers))
        index.brackets.append(offset..<offset)
    }

    private mutating func closeBracket(at end: Int) {
        guard let bracket = open.popLast() else {
            isBalanced = false
            return
        }
        let range: Range<Int> = index.brackets[bracket.index].lowerBound..<end
        if scanner.has("{", at: range.lowerBound) != scanner.has("}", at: end - 1) { isBalanced = false }
        index.brackets[bracket.index] = range
        if let declaration = bracket.declaration { index.declarations[declaration].body = range }
        if bracket.holdsMembers { head = nil }
    }
}
