import ReflowInterpreter

/// Between a collection's own indices and offsets from its start.
extension Call {
    func collection() throws -> ValueSequence {
        guard let elements = try interpreter.sequence(receiver) else { throw Mismatch() }
        return elements
    }

    /// A slice keeps the indices of its whole, and a `Range` is its own indices. Nil when indices are not integers.
    func firstIndex() throws -> Int? {
        switch receiver {
        case .array(_, let form): form?.sliceStart ?? 0
        case .range(let range): range.isClosed ? 0 : range.lower?.asInt
        case .record, .object, .enumCase:
            interpreter.declares("startIndex", on: receiver)
                ? try interpreter.member("startIndex", of: receiver)?.asInt : 0
        default: receiver.native(SliceValue.self) == nil ? 0 : nil
        }
    }

    func index(at offset: Int) throws -> Value {
        switch receiver {
        case .dictionary, .set: return .sized(offset, .tableIndex)
        default:
            if let first = try firstIndex() { return .int(first &+ offset) }
            return try moving(interpreter.follow([.member("startIndex")], from: receiver), by: offset)
        }
    }

    func offset(of index: Value) throws -> Int {
        if let first = try firstIndex() {
            guard let position = index.asInt else { throw Mismatch() }
            return position &- first
        }
        var (current, offset) = (try self.index(at: 0), 0)
        while try !interpreter.equals(current, index) { (current, offset) = (try moving(current, by: 1), offset + 1) }
        return offset
    }

    /// An index that is no integer moves by the collection's own `index(after:)` and `index(before:)`.
    func moving(_ index: Value, by distance: Int) throws -> Value {
        if index.asInt != nil { return try interpreter.apply(.add, index.settled, .number(distance, Double(distance))) }
        var (receiver, index) = (receiver.native(SliceValue.self)?.base ?? receiver, index)
        guard interpreter.declares("index", on: receiver) else { throw Mismatch() }
        for _ in 0..<distance.magnitude {
            var arguments: [Argument] = [Argument(index, label: distance > 0 ? "after" : "before")]
            index = try interpreter.invokeMethod("index", on: &receiver, &arguments)
        }
        return index
    }

    /// A range of indices as offsets, checked against the collection's count.
    func offsets(_ range: ValueRange, count: Int) throws -> Range<Int> {
        let start: Int = try range.lower.map(offset) ?? 0
        let end: Int = try range.upper.map { try offset(of: $0) &+ (range.isClosed ? 1 : 0) } ?? count
        guard start >= 0, start <= end, end <= count else {
            throw interpreter.trap("the range \(Value.range(range).summary) is out of bounds for a count of \(count)")
        }
        return start..<end
    }

    /// Part of the receiver, which keeps its indices.
    func slice(_ all: ValueSequence, _ offsets: Range<Int>) throws -> Value {
        guard let first = try firstIndex() else {
            try interpreter.allocate(offsets.count)
            let start: Value = try index(at: offsets.lowerBound)
            return try SliceValue(
                base: receiver.native(SliceValue.self)?.base ?? receiver, start: start,
                end: moving(start, by: offsets.count),
                elements: Array(all[offsets])
            ).asValue
        }
        let start: Int = first &+ offsets.lowerBound
        if case .range(let range) = receiver, !range.isClosed { return (start..<start + offsets.count).asValue }
        try interpreter.allocate(offsets.count)
        return .array(Array(all[offsets]), interpreter.form(elementType, sliceStart: start))
    }
}
