import ReflowViews

/// The words after the expectation's name, read from the end: the value comes last, and the rest names a view.
struct Claim {
    /// Reports round to a tenth, and a number copied from one has to match.
    private static let tolerance: Double = 0.051

    let session: Session
    let shown: NamedSnapshot
    let usage: String
    var words: [Word]

    static func matches(_ wanted: Double, _ actual: Double) -> Bool { abs(wanted - actual) <= tolerance }

    mutating func takeLast() throws(CommandError) -> Word {
        guard let word = words.popLast() else { throw CommandError("something is missing. Usage: expect \(usage)") }
        return word
    }

    var rest: String { words.map(\.text).joined(separator: " ") }

    func view() throws(CommandError) -> Int {
        guard let first = words.first, let last = words.last else {
            throw CommandError("which view? Usage: expect \(usage)")
        }
        do {
            return try shown.view(named: Word(rest, range: first.range.lowerBound..<last.range.upperBound))
        } catch {
            throw CommandError(error.message, kind: .expectation, range: error.range)
        }
    }

    /// The named view's container, or without a name the first of those that pass a test.
    func container(_ noun: String, tests: [(Int) -> Bool]) throws(CommandError) -> Int {
        let top: Int? = words.isEmpty ? nil : try view()
        let indices: [Int] = top.map { Array($0..<shown.views[$0].end) } ?? shown.shownIndices
        if let own = top.flatMap(shown.container), tests.last?(own) == true { return own }
        for test in tests {
            if let found = indices.first(where: test) { return found }
        }
        throw CommandError("there is no \(noun) \(top == nil ? "on show" : "in \(rest)").", kind: .expectation)
    }

    /// Reads a number with an optional comparison before it.
    mutating func takeTest() throws(CommandError) -> (Double) -> Bool {
        let bound: Double = try takeLast().parsedNumber()
        let isEqual: (Double) -> Bool = { Self.matches(bound, $0) }
        let tests: [String: (Double) -> Bool] = [
            "<": { $0 < bound }, "<=": { $0 < bound || isEqual($0) },
            ">": { $0 > bound }, ">=": { $0 > bound || isEqual($0) },
            "=": isEqual, "==": isEqual, "!=": { !isEqual($0) },
        ]
        guard let test = tests[words.last?.text ?? ""] else { return isEqual }
        words.removeLast()
        return test
    }

    /// Reads `WxH [at X,Y]`.
    mutating func takeFrame() throws(CommandError) -> [Double] {
        var origin: [Double] = []
        if words.dropLast().last?.text.lowercased() == "at" {
            origin = try takePair(separatedBy: ",")
            words.removeLast()
        }
        return try takePair(separatedBy: "x×X") + origin
    }

    private mutating func takePair(separatedBy marks: String) throws(CommandError) -> [Double] {
        let word: Word = try takeLast()
        var numbers: [Double] = []
        for part in word.text.drop(while: { $0 == "≈" }).split(whereSeparator: marks.contains) {
            numbers.append(try Word(String(part), range: word.range).parsedNumber())
        }
        guard numbers.count == 2 else { throw word.error("not a pair of numbers. Usage: expect \(usage)") }
        return numbers
    }

    func name(of index: Int) -> String { shown.name(of: shown.subject(of: index)) }
}
