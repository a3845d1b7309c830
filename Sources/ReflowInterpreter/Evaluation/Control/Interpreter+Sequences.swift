extension Interpreter {
    /// Calls `body` with each element until it gives false. Tells whether the value is a sequence at all.
    @discardableResult
    package func iterate(_ value: Value, _ body: (Value) throws -> Bool) throws -> Bool {
        if let ready = try readySequence(value) {
            for element in ready {
                try charge()
                if try !body(element) { break }
            }
            return true
        }
        if var generated = value.native(GeneratedSequence.self) {
            while let element = try generated.next(in: self), try body(element) {}
            return true
        }
        guard value.declaredType != nil else { return false }
        var receiver: Value = value
        var none: [Argument] = []
        var iterator: Value = value
        if declaredMembers("makeIterator", of: value) != nil {
            iterator = try invokeMethod("makeIterator", on: &receiver, &none)
        }
        guard iterator.declaredType != nil else { return try iterate(iterator, body) }
        guard declaredMembers("next", of: iterator) != nil else {
            return try iterateIndices(of: value, body)
        }
        while let next = try invokeMethodIfPresent("next", on: &iterator, &none), !next.isNil, !next.isUnknown {
            if try !body(next.unwrappedOnce) { break }
        }
        return true
    }

    package func sequence(_ value: Value) throws -> ValueSequence? {
        if let ready = try readySequence(value) { return ready }
        var elements: [Value] = []
        let isSequence: Bool = try iterate(value) { (element: Value) in
            elements.append(element)
            try checkSize(elements.count)
            return true
        }
        return isSequence ? .values(elements) : nil
    }

    /// All the elements of a sequence, built if need be.
    package func values(of value: Value) throws -> [Value]? {
        switch try sequence(value.unwrapped) {
        case nil: return nil
        case .values(let values): return values
        case let range?:
            try allocate(range.count)
            return Array(range)
        }
    }

    func characters(of text: String) throws -> [Value] {
        try allocate(text.utf8.count)
        return text.map(Value.character)
    }

    /// The elements, when no code of the program has to run for them.
    private func readySequence(_ value: Value) throws -> ValueSequence? {
        switch value {
        case .array(let elements, _): return .values(elements)
        case .range(let range):
            guard let integers = range.integers else { return nil }
            for case .sized(_, let kind)? in [range.lower, range.upper] where range.upper != nil {
                try allocate(ValueSequence.integers(integers).count)
                return .values(integers.map { .sized($0, kind) })
            }
            return .integers(integers)
        case .string, .literal, .substring: return .values(try characters(of: value.asString ?? ""))
        case .set(let table):
            try allocate(table.count)
            return .values(table.keys)
        case .dictionary(let table):
            try allocate(table.count * 3)
            let labels: [Symbol?] = ["key", "value"]
            return .values(table.entries.map { .tuple(Tuple([$0.key, $0.value], labels: labels)) })
        case .unknown:
            rely(on: value)
            return .values([])
        case .wrapped(let inner): return try readySequence(inner)
        case .native:
            guard let elements = memberTable(of: value).natives.lazy.compactMap(\.content.sequence).first,
                case .array(let values, _) = try attempt({ .array(try elements(&$0)) }, "elements", on: value)
            else { return nil }
            try charge(values.count)
            return .values(values)
        default: return nil
        }
    }

    private func iterateIndices(of collection: Value, _ body: (Value) throws -> Bool) throws -> Bool {
        guard declaredMembers("endIndex", of: collection) != nil, declaredMembers("startIndex", of: collection) != nil
        else { return false }
        var receiver: Value = collection
        var current: Value = try requireMember("startIndex", of: collection)
        let end: Value = try requireMember("endIndex", of: collection)
        while !current.isUnknown, try !equals(current, end), try body(try index(collection, [Argument(current)])) {
            var arguments: [Argument] = [Argument(current, label: "after")]
            current = try invokeMethod("index", on: &receiver, &arguments)
        }
        return true
    }
}
