/// How text is looked for or compared.
struct TextSearch {
    /// The digits to which a number is padded for comparing.
    private static let numberLength: Int = 20

    var ignoresCase: Bool = false
    var isBackwards: Bool = false
    /// Whether runs of digits compare as numbers.
    var isNumeric: Bool = false
    /// The most occurrences to find.
    var limit: Int = Int.max
    /// The part of the text to look in.
    var bounds: ValueRange?

    /// Where `needle` occurs in the receiver, as offsets of characters, in the order in which they are found.
    func occurrences(of needle: String, in call: Call) throws -> [Range<Int>] {
        let whole: [Character] = characters(of: try call.text(bytesEach: 24))
        let part: Range<Int> = try bounds.map { try call.offsets($0, in: call.this()) } ?? whole.indices
        let wanted: [Character] = characters(of: needle)
        guard !wanted.isEmpty, wanted.count <= part.count else { return [] }
        let starts: ClosedRange<Int> = part.lowerBound...part.upperBound - wanted.count
        var found: [Range<Int>] = []
        var start: Int = isBackwards ? starts.upperBound : starts.lowerBound
        while starts.contains(start), found.count < limit {
            if whole[start] == wanted[0] { try call.interpreter.charge(wanted.count / 4) }
            let isMatch: Bool = whole[start...].starts(with: wanted)
            if isMatch { found.append(start..<start + wanted.count) }
            start += (isBackwards ? -1 : 1) * (isMatch ? wanted.count : 1)
        }
        return found
    }

    /// How the receiver compares with another text, as the name of a `ComparisonResult`.
    func order(against other: String, in call: Call) throws -> Symbol {
        let text: String = try call.text()
        try call.interpreter.checkSize((text.utf8.count + other.utf8.count) * (isNumeric ? Self.numberLength : 1))
        try call.interpreter.charge(other.utf8.count / 6)
        let (left, right): ([Character], [Character]) = (sortKey(of: text), sortKey(of: other))
        if left == right { return "orderedSame" }
        return left.lexicographicallyPrecedes(right) ? "orderedAscending" : "orderedDescending"
    }

    private func characters(of text: String) -> [Character] {
        ignoresCase ? text.map { $0.lowercased().first ?? $0 } : Array(text)
    }

    /// Numbers compare as text does once zeros have made them equally long.
    private func sortKey(of text: String) -> [Character] {
        guard isNumeric else { return characters(of: text) }
        var key: [Character] = []
        var rest: ArraySlice<Character> = characters(of: text)[...]
        while !rest.isEmpty {
            let digits: ArraySlice<Character> = rest.prefix { $0.isASCII && $0.isNumber }
            if !digits.isEmpty { key += repeatElement("0", count: max(0, Self.numberLength - digits.count)) }
            key += rest.prefix(max(1, digits.count))
            rest = rest.dropFirst(max(1, digits.count))
        }
        return key
    }
}

extension TextSearch {
    /// Takes `options:` and `range:`, and warns of an option that it does not follow.
    init(_ call: inout Call) throws {
        self.init(bounds: try call.optional("range"))
        let single: Symbol? = try call.optional("options")
        for option in try single.map({ [$0] }) ?? call.optional("options") ?? [] {
            switch option {
            case "caseInsensitive": ignoresCase = true
            case "backwards": isBackwards = true
            case "numeric": isNumeric = true
            case "literal": break
            default: call.interpreter.warn("\(call.name) ignores the option .\(option)")
            }
        }
    }
}
