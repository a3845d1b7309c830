/// What the methods of sequences have in common.
extension Call {
    func each(_ body: (Value) throws -> Bool) throws {
        guard try interpreter.iterate(receiver, body) else { throw Mismatch() }
    }

    func firstMatch(_ test: (Value) throws -> Bool) throws -> (offset: Int, element: Value)? {
        var found: (offset: Int, element: Value)?
        var offset: Int = 0
        try each { (element: Value) in
            if try test(element) { found = (offset, element) }
            offset += 1
            return found == nil
        }
        return found
    }

    /// The test that a closure argument makes.
    mutating func predicate(closure label: Symbol = "where") throws -> (Value) throws -> Bool {
        guard let function = closure(label) ?? closure() else { throw Mismatch() }
        return { [interpreter] in try interpreter.invoke(function, with: $0).asBool == true }
    }

    /// The test for being equal to the argument with this label, or else the test that a closure makes.
    mutating func predicate(_ label: Symbol?, closure closureLabel: Symbol = "where") throws -> (Value) throws -> Bool {
        guard let wanted = value(label) else { return try predicate(closure: closureLabel) }
        if wanted.isUnknown { throw Mismatch() }
        return { [interpreter] in try interpreter.equals($0, wanted) }
    }

    /// The order that `by:` or `using:` gives, or else `<`.
    mutating func ordering() throws -> (Value, Value) throws -> Bool {
        let interpreter: Interpreter = interpreter
        if arguments.isEmpty { return interpreter.isLess }
        if let given = value("using") {
            let keys: [SortKey] = try [SortKey].convert(given.isArray ? given : .array([given]), in: interpreter) ?? []
            if keys.isEmpty, !given.isUnknown { interpreter.warn("\(name) ignores the comparator \(given.summary)") }
            return { try SortKey.isOrdered($0, $1, by: keys, in: interpreter) }
        }
        guard case .function(let function) = arguments[0].value, arguments.count == 1 else { throw Mismatch() }
        return { try interpreter.invoke(function, with: $0, $1).asBool == true }
    }

    /// Elements as part of the receiver: a string's make a string, and any other's an array.
    func slice(_ elements: [Value]) throws -> Value {
        try interpreter.allocate(elements.count)
        return receiver.asString == nil ? .array(elements) : .string(elements.compactMap(\.asString).joined())
    }

    /// The elements from one index up to another. Nil is the start or the end.
    func slice(from start: Int? = nil, to end: Int? = nil) throws -> Value {
        let all: [Value] = try elements()
        let range: ValueRange = ValueRange(
            lower: .int(start ?? startIndex), upper: .int(end ?? startIndex &+ all.count), isClosed: false)
        return try slice(Array(all[try offsets(range, count: all.count)]))
    }

    /// Elements as a collection of the receiver's own kind.
    func rebuilt(_ elements: [Value]) throws -> Value {
        switch receiver {
        case .set: return try interpreter.makeSet(elements)
        case .dictionary: return try interpreter.makeDictionary(elements.compactMap(\.pair))
        default: return try slice(elements)
        }
    }

    /// The index of the receiver's first element. A `Range` is its own indices, and all else counts from 0.
    var startIndex: Int {
        guard case .range(let range) = receiver, !range.isClosed, range.upper != nil else { return 0 }
        return range.lower?.asInt ?? 0
    }

    /// The index of the element that has this many before it.
    func indexOfElement(at offset: Int) -> Value { index(startIndex &+ offset) }

    /// An index into the receiver.
    func index(_ offset: Int) -> Value { receiver.asString == nil ? .int(offset) : .sized(offset, .stringIndex) }

    func indices(_ range: Range<Int>?) -> Value {
        .optional(
            range.map { .range(ValueRange(lower: index($0.lowerBound), upper: index($0.upperBound), isClosed: false)) })
    }

    /// A range of indices as offsets from the start, checked against a collection's count.
    func offsets(_ range: ValueRange, count: Int) throws -> Range<Int> {
        let start: Int = range.lower?.asInt.map { $0 &- startIndex } ?? 0
        let end: Int = range.upper?.asInt.map { (range.isClosed ? $0 &+ 1 : $0) &- startIndex } ?? count
        guard start >= 0, start <= end, end <= count else {
            throw interpreter.trap("the range \(Value.range(range).summary) is out of bounds for a count of \(count)")
        }
        return start..<end
    }
}

extension Value {
    var pair: (Value, Value)? {
        if case .tuple(let tuple) = unwrapped, tuple.elements.count == 2 {
            (tuple.elements[0], tuple.elements[1])
        } else {
            nil
        }
    }
}

extension Interpreter {
    /// The first elements of a sequence that may never end.
    func prefix(_ count: Int, of sequence: Value) throws -> [Value] {
        var elements: [Value] = []
        guard count > 0 else { return [] }
        try iterate(sequence) { (element: Value) in
            elements.append(element)
            try checkSize(elements.count)
            return elements.count < count
        }
        return elements
    }
}
