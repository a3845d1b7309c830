import ReflowInterpreter
import _StringProcessing

/// One of Swift's own regular expressions. Nothing changes the real one.
struct RegexValue: NativeValue, Equatable, @unchecked Sendable {
    enum Anchoring {
        case anywhere, start, whole
    }

    static let typeName: Symbol = "Regex"

    let pattern: String
    /// Whether it was made from a string, so that its output is an `AnyRegexOutput`.
    let isErased: Bool
    var real: Regex<AnyRegexOutput>
    /// Its options, as ICU numbers them.
    var flags: UInt32 = 0

    /// Nil when it is no pattern.
    init?(_ pattern: String, isErased: Bool, in interpreter: Interpreter) throws {
        try interpreter.charge(500 + pattern.utf8.count * 40)
        guard pattern.utf8.count <= TextPattern.lengthLimit, let real = try? Regex(pattern) else { return nil }
        self.pattern = pattern
        self.isErased = isErased
        self.real = real
    }

    var nativeDescription: String { "/\(pattern)/" }

    static func == (left: RegexValue, right: RegexValue) -> Bool {
        left.pattern == right.pattern && left.flags == right.flags
    }

    func first(in text: Substring, _ anchoring: Anchoring = .anywhere, _ interpreter: Interpreter) throws -> RegexMatch?
    {
        try rehearse(on: text, anchoring, matches: 1, interpreter)
        let match =
            switch anchoring {
            case .anywhere: try? real.firstMatch(in: text)
            case .start: try? real.prefixMatch(in: text)
            case .whole: try? real.wholeMatch(in: text)
            }
        return match.map { RegexMatch($0, in: text, isErased: isErased) }
    }

    func all(in text: Substring, _ interpreter: Interpreter) throws -> [RegexMatch] {
        try rehearse(on: text, .anywhere, matches: .max, interpreter)
        let matches = text.matches(of: real)
        try interpreter.charge(matches.reduce(0) { $0 + 20 * $1.output.count })
        return matches.map { RegexMatch($0, in: text, isErased: isErased) }
    }

    private func rehearse(on text: Substring, _ anchoring: Anchoring, matches: Int, _ interpreter: Interpreter) throws {
        // ICU allows no `_` in a group's name.
        var (plain, rest) = ("", pattern[...])
        while let mark = ["(?<", "(?P<", "\\k<"].compactMap({ rest.firstRange(of: $0) }).min(by: {
            $0.lowerBound < $1.lowerBound
        }) {
            let name = rest[mark.upperBound...].prefix { $0.isLetter || $0.isNumber || $0 == "_" }
            plain += rest[..<mark.lowerBound] + rest[mark].filter { $0 != "P" } + name.replacing("_", with: "u")
            rest = rest[name.endIndex...]
        }
        let body = "(?:" + plain + rest + (pattern.contains("(?x") ? "\n)" : ")")
        // The branch that never matches keeps ICU from shortcuts that Swift's engine does not take.
        let whole = (anchoring == .anywhere ? body : "\\A" + body + (anchoring == .whole ? "\\z" : "")) + "|(?!)"
        guard try interpreter.rehearse(whole, flags: flags, on: text, matches: matches, weight: 40_000) else {
            interpreter.warn("reflow cannot bound the work of the regular expression \(nativeDescription.prefix(60))")
            throw Call.Mismatch()
        }
    }
}

/// A `Regex.Match`, or its `AnyRegexOutput`.
struct RegexMatch: NativeValue {
    struct Capture: NativeValue {
        static let typeName: Symbol = "AnyRegexOutput.Element"

        let name: String?
        let text: Substring?
        let isOptional: Bool

        var typed: Value { isOptional || text == nil ? text.asValue : text.asValue.unwrapped }
    }

    static let typeName: Symbol = "Regex.Match"

    let whole: Substring
    /// The first is the whole match.
    let captures: [Capture]
    let isErased: Bool

    init(_ match: Regex<AnyRegexOutput>.Match, in text: Substring, isErased: Bool) {
        whole = text[match.range]
        captures = match.output.map {
            Capture(name: $0.name, text: $0.range.map { text.base[$0] }, isOptional: $0.type != Substring.self)
        }
        self.isErased = isErased
    }

    var nativeDescription: String { String(whole) }
    var range: Range<String.Index> { whole.startIndex..<whole.endIndex }

    var output: Value {
        if isErased { return asValue }
        guard captures.count > 1 else { return whole.asValue }
        let labels = captures.map { $0.name.map { Symbol($0) } }
        return .tuple(Tuple(captures.map(\.typed), labels: labels.contains { $0 != nil } ? labels : []))
    }

    /// By its name or its number.
    func capture(_ name: String) -> Capture? {
        Int(name).flatMap { captures.indices.contains($0) ? captures[$0] : nil } ?? captures.first { $0.name == name }
    }
}
