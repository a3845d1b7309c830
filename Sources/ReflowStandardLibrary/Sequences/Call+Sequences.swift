import ReflowInterpreter

/// What the methods of sequences have in common.
extension Call {
    typealias Test = (Value) throws -> Bool

    /// The type of the receiver's elements, if it has met one.
    var elementType: RuntimeType? { if case .dictionary = receiver { nil } else { receiver.collectionType?.element } }

    func each(_ body: Test) throws {
        guard try interpreter.iterate(receiver, body) else { throw Mismatch() }
    }

    func firstMatch(_ test: Test) throws -> (offset: Int, element: Value)? {
        var found: (offset: Int, element: Value)?
        var offset: Int = 0
        try each { element in
            if try test(element) { found = (offset, element) }
            offset += 1
            return found == nil
        }
        return found
    }

    /// The test that a closure argument makes.
    mutating func predicate(closure label: Symbol? = "where") throws -> Test {
        let function: Function = try requiredClosure(label)
        return { [interpreter] in try interpreter.decides(interpreter.invoke(function, with: $0)) }
    }

    /// The test for being equal to the argument with this label, or else the test that a closure makes.
    mutating func predicate(_ label: Symbol?, closure closureLabel: Symbol = "where") throws -> Test {
        guard peek(label) != nil else { return try predicate(closure: closureLabel) }
        let wanted: Value = try knownValue(label)
        return { [interpreter] in try interpreter.equals($0, wanted) }
    }

    /// The relation that `by:` gives, or else the usual one.
    mutating func relation(or usual: @escaping (Value, Value) throws -> Bool) -> (Value, Value) throws -> Bool {
        guard let function = closure("by") else { return usual }
        return { [interpreter] in try interpreter.decides(interpreter.invoke(function, with: $0, $1)) }
    }

    /// Takes the first value of a fold, which has the type of its result.
    mutating func seed(_ label: Symbol? = nil) throws -> Value {
        let value: Value = try requiredValue(label)
        guard value.isLoose || value.bulk == 0, value.declaredType == nil, let type = interpreter.resultType(of: self)
        else { return value }
        return try interpreter.coerce(value, to: type)
    }

    /// Some of the receiver's elements, as an array.
    func array(_ elements: [Value]) throws -> Value {
        try interpreter.allocate(elements.count)
        return .array(elements, interpreter.form(elementType))
    }

    /// Some of the receiver's elements, as a collection of its own kind.
    func rebuilt(_ elements: [Value]) throws -> Value {
        switch receiver {
        case .set: try interpreter.coerce(interpreter.makeSet(elements), to: receiver.collectionType ?? .undetermined)
        case .dictionary:
            try interpreter.coerce(
                interpreter.makeDictionary(elements.compactMap(\.pair)), to: receiver.collectionType ?? .undetermined)
        case .string, .literal, .substring: .string(elements.compactMap(\.asString).joined())
        default: try array(elements)
        }
    }
}

extension Interpreter {
    /// An unknown answer counts as no.
    func decides(_ answer: Value) -> Bool { relying(on: answer).asBool == true }

    /// The first elements of a sequence that may never end.
    func prefix(_ count: Int, of sequence: Value) throws -> [Value] {
        var elements: [Value] = []
        guard count > 0 else { return [] }
        try iterate(sequence) { element in
            elements.append(element)
            try checkSize(elements.count)
            return elements.count < count
        }
        return elements
    }
}
