/// Source holds a `String.Index` as an offset in UTF-8 from the start of the whole string, which substrings share.
extension Substring: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Substring? {
        if case .substring(let part) = value { return part }
        return try String.convert(value, in: interpreter)?[...]
    }

    package var asValue: Value { .substring(self) }

    package func value(of index: Index) -> Value {
        .sized(base.utf8.distance(from: base.startIndex, to: index), .stringIndex)
    }

    package func value(of range: Range<Index>) -> Value {
        .range(ValueRange(lower: value(of: range.lowerBound), upper: value(of: range.upperBound), isClosed: false))
    }

    /// Traps, as Swift would, when the index lies outside.
    package func index(_ value: Value, in interpreter: Interpreter) throws -> Index {
        guard case .sized(let offset, .stringIndex) = value.unwrapped else { throw Call.Mismatch() }
        guard offset >= 0, let index = base.utf8.index(base.startIndex, offsetBy: offset, limitedBy: endIndex),
            index >= startIndex
        else { throw interpreter.trap("a string index is out of bounds") }
        return index
    }

    /// The stretch that any kind of range of indices stands for.
    package func range(_ range: ValueRange, in interpreter: Interpreter) throws -> Range<Index> {
        let lower: Index = try range.lower.map { try index($0, in: interpreter) } ?? startIndex
        var upper: Index = try range.upper.map { try index($0, in: interpreter) } ?? endIndex
        if range.isClosed, range.upper != nil {
            guard upper < endIndex else { throw interpreter.trap("a string index is out of bounds") }
            upper = index(after: upper)
        }
        guard lower <= upper else { throw interpreter.trap("a range of string indices runs backwards") }
        return lower..<upper
    }
}
