/// Finds, in one pass, source that would keep the parser busy for far longer than its length explains.
///
/// The parser looks ahead to tell a type from an expression or a modifier from a name, and cannot be stopped. Nested,
/// such looks take quadratic time, and after `[` exponential time. Each limit here is far above real code.
package struct ParserLimits {
    package struct Excess: Error, Equatable {
        package let message: String
        /// In bytes.
        package let offset: Int
    }

    /// What is open inside one bracket or `#if`. Each count includes those of the levels around it.
    private struct Level {
        var opener: UInt8 = 0
        var conditions: Int = 0
        /// Each `<` that could still begin generic arguments.
        var angles: Int = 0
        /// Each `[` whose first element could still be a type.
        var squares: Int = 0
        /// The tokens since the last statement or list element began.
        var length: Int = 0
    }

    /// The compiler's own limit.
    private static let depthLimit: Int = 256
    private static let conditionLimit: Int = 32
    private static let angleLimit: Int = 64
    private static let squareLimit: Int = 8
    private static let modifierLimit: Int = 32
    private static let symbolLimit: Int = 256
    private static let lengthLimit: Int = 20_000
    private static let tokenLimit: Int = 1_000_000
    /// Shapes that each stay under their limit can still add up, so what they make the parser read again is counted.
    private static let rereadingLimit: Int = 200_000
    private static let rereadingsPerToken: Int = 4
    /// A search through this many bytes takes as long as reading a token again.
    private static let bytesPerToken: Int = 20

    private var scanner: SwiftScanner
    private var level: Level = Level()
    private var outerLevels: [Level] = []
    private var previous: SwiftToken?
    private var modifiers: Int = 0
    private var tokens: Int = 0
    private var rereadings: Int = 0

    package static func check(_ source: [UInt8]) throws(Excess) {
        var limits = ParserLimits(scanner: SwiftScanner(source))
        while let token = limits.scanner.next() {
            limits.count(token)
            if let (what, limit) = limits.passedLimit(at: token) {
                throw Excess(message: "this source has more than \(limit) \(what)", offset: token.range.lowerBound)
            }
        }
        // The parser would search the rest of the file for the end of each.
        if case .regex(_, true, let start) = limits.scanner.contexts.last {
            throw Excess(message: "this regular expression is never closed", offset: start)
        }
    }

    private init(scanner: SwiftScanner) { self.scanner = scanner }

    private var outer: Level { outerLevels.last ?? Level() }

    private func passedLimit(at token: SwiftToken) -> (what: String, limit: Int)? {
        if outerLevels.count > Self.depthLimit { return ("nested brackets", Self.depthLimit) }
        if level.conditions > Self.conditionLimit { return ("nested #if blocks", Self.conditionLimit) }
        if level.angles > Self.angleLimit { return ("< open at once", Self.angleLimit) }
        if level.squares > Self.squareLimit { return ("[ that each begin with another", Self.squareLimit) }
        if modifiers > Self.modifierLimit { return ("modifiers in a row", Self.modifierLimit) }
        if !token.isWord && token.kind != .regex && token.range.count > Self.symbolLimit {
            return ("symbols in a row", Self.symbolLimit)
        }
        if level.length > Self.lengthLimit { return ("tokens in one expression", Self.lengthLimit) }
        if tokens > Self.tokenLimit { return ("tokens", Self.tokenLimit) }
        guard rereadings > Self.rereadingLimit + tokens * Self.rereadingsPerToken else { return nil }
        return ("tokens to read again, for all its nesting and its < and /", Self.rereadingLimit)
    }

    private mutating func count(_ token: SwiftToken) {
        if startsStatement(token) { (level.length, level.angles) = (outer.length, outer.angles) }
        switch token.kind {
        case .opener: open(token)
        case .closer: close(token.starts(with: ")") ? "(" : token.starts(with: "]") ? "[" : "{")
        case .word where token.starts(with: "#"):
            if scanner.spells("#if", token) { open(token) }
            if scanner.spells("#endif", token) { close("#") }
        case .symbols: countSymbols(token)
        case .mark: countMark(token)
        case .openingQuote, .regex: endTypes()
        default: break
        }
        countModifiers(token)
        level.length += 1
        tokens += 1
        rereadings += lookAheads
        previous = token
    }

    /// About how often the parser comes back to a token here, beyond what ordinary nesting costs.
    private var lookAheads: Int {
        let nesting: Int = max(0, outerLevels.count - 32) + 4 * max(0, level.conditions - 8)
        return nesting + 4 * max(0, level.angles - 8) + max(0, modifiers - 8)
            + (level.squares > 3 ? 4 << level.squares : 0)
    }

    private func startsStatement(_ token: SwiftToken) -> Bool {
        token.startsLine && token.followsOperand
            && (token.starts(with: "@") || (token.isWord && !scanner.spells("else", token)))
    }

    private mutating func open(_ token: SwiftToken) {
        // No type holds a block, a call or a subscript.
        if token.starts(with: "{") || (token.followsOperand && !token.followsSpace) { endTypes() }
        outerLevels.append(level)
        level.opener = token.first
        if token.starts(with: "#") { level.conditions += 1 }
        if token.starts(with: "[") && (!token.followsOperand || token.followsSpace) { level.squares += 1 }
    }

    /// A brace also closes what a slip has left open inside it. Any other stray bracket closes nothing.
    private mutating func close(_ opener: Unicode.Scalar) {
        let byte = UInt8(ascii: opener)
        if level.opener != byte {
            guard opener == "{", let block = outerLevels.lastIndex(where: { $0.opener == byte }) else { return }
            outerLevels.removeSubrange(block...)
        }
        level = outerLevels.popLast() ?? Level()
    }

    private mutating func endTypes() { (level.angles, level.squares) = (outer.angles, 0) }

    private mutating func countMark(_ token: SwiftToken) {
        if token.starts(with: ",") || token.starts(with: ";") { level.length = outer.length }
        if token.starts(with: ";") { endTypes() }
        let endsElement: Bool = (token.starts(with: ",") || token.starts(with: ":")) && level.angles == outer.angles
        if endsElement { level.squares = min(level.squares, outer.squares) }
    }

    private mutating func countSymbols(_ token: SwiftToken) {
        let symbols: ArraySlice<UInt8> = scanner.bytes[token.range]
        rereadings += searchedBytes(for: token) / Self.bytesPerToken
        if token.starts(with: "<"), previous?.isWord == true, !symbols.dropFirst().contains(where: "<=".utf8.contains) {
            level.angles += 1
        } else if symbols.allSatisfy(">?!".utf8.contains) {
            level.angles = max(outer.angles, level.angles - symbols.count { $0 == UInt8(ascii: ">") })
        } else if !["&", "->", "...", "~", "-"].contains(where: { scanner.spells($0, token) }) {
            endTypes()
        }
    }

    /// How far the parser searches for the end of what may be a merge conflict, a placeholder or a regular expression.
    private mutating func searchedBytes(for token: SwiftToken) -> Int {
        let end: Int = token.range.upperBound
        if token.startsLine, scanner.spells("<<<<<<<", token) || scanner.spells(">>>>", token) {
            return scanner.bytes.count - end
        }
        let divides: Bool = token.followsOperand && (!token.followsSpace || scanner.byte(at: end) <= 32)
        let slashes: Int = divides ? 0 : scanner.bytes[token.range].count { $0 == UInt8(ascii: "/") }
        let searches: Int = slashes + (scanner.has("<", at: end - 1) && scanner.has("#", at: end) ? 1 : 0)
        return searches == 0 ? 0 : searches * (scanner.endOfLine() - end)
    }

    /// Attributes, and details such as `(set)`, may stand among modifiers.
    private mutating func countModifiers(_ token: SwiftToken) {
        if token.kind == .modifier {
            modifiers += 1
        } else if token.isWord ? token.followsSpace : token.starts(with: ",") || token.starts(with: ":") {
            modifiers = 0
        }
    }
}
