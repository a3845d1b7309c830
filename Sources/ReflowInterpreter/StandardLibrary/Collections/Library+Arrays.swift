extension Library {
    mutating func addArrays() {
        define("RangeReplaceableCollection", conformances: ["Collection"]) { type in
            Self.addInsertion(to: &type)
            Self.addRemoval(to: &type)
        }
        let conformances: [Symbol] = [
            "RangeReplaceableCollection", "RandomAccessCollection", "MutableCollection", "Hashable", "Codable",
        ]
        define("Array", conformances: conformances) { type in
            type.initializer { call in
                var elements: [Value] = []
                if let element = call.value("repeating") {
                    let count: Int = try call.checkedCount(try call.required("count"))
                    try call.interpreter.allocate(count)
                    elements = Array(repeating: element, count: count)
                } else if !call.arguments.isEmpty {
                    elements = try call.sequence()
                }
                guard case .type(let type) = call.receiver, case .array = type else { return .array(elements) }
                return try call.interpreter.coerce(.array(elements), to: type)
            }
        }
        for name in ["ArraySlice", "ContiguousArray", "AnySequence", "AnyCollection", "IndexSet"] as [Symbol] {
            alias(name, for: "Array")
        }
        extend("Array") { $0.initializer { .array([try $0.requiredValue("integer")]) } }
        define("KeyPathComparator") {
            $0.initializer { Value(SortKey(path: try $0.required(), isReversed: $0.option("order") == "reverse")) }
        }
        alias("SortDescriptor", for: "KeyPathComparator")
    }

    private static func addInsertion(to type: inout NativeMembers) {
        type.editing("append") { call, elements in
            if call.has(.contentsOf) {
                return try call.insert(try call.sequence(.contentsOf), at: elements.count, into: &elements)
            }
            try call.interpreter.checkSize(elements.count)
            elements.append(try call.requiredValue())
            return .void
        }
        type.editing("insert") { call, elements in
            let new: [Value] = call.has("contentsOf") ? try call.sequence("contentsOf") : [try call.requiredValue()]
            return try call.insert(new, at: try call.required("at"), into: &elements)
        }
        type.editing("replaceSubrange") { call, elements in
            let range: Range<Int> = try call.offsets(try call.required(), count: elements.count)
            let new: [Value] = try call.sequence("with")
            elements.removeSubrange(range)
            return try call.insert(new, at: range.lowerBound, into: &elements)
        }
        type.editing("swapAt") { call, elements in
            let indices: [Int] = try [call.required(), call.required()].map {
                try call.interpreter.checked($0, count: elements.count)
            }
            elements.swapAt(indices[0], indices[1])
            return .void
        }
        type.editing("partition") { call, elements in
            let belongsLast: (Value) throws -> Bool = try call.predicate(closure: "by")
            return .int(try elements.partition(by: belongsLast))
        }
        type.editing("move") { call, elements in
            let moved: Set<Int> = Set(try call.sequence("fromOffsets").compactMap(\.asInt))
            let target: Int = try call.required("toOffset")
            let staying: [Int] = elements.indices.filter { !moved.contains($0) }
            let order: [Int] =
                staying.filter { $0 < target } + elements.indices.filter(moved.contains)
                + staying.filter { $0 >= target }
            elements = order.map { elements[$0] }
            return .void
        }
        type.method("reserveCapacity") { _ in .void }
    }

    private static func addRemoval(to type: inout NativeMembers) {
        type.editing("remove") { call, elements in
            try call.interpreter.charge(elements.count / 64)
            if let index: Int = try call.optional("at") {
                return elements.remove(at: try call.interpreter.checked(index, count: elements.count))
            }
            let removed: Set<Int> = Set(try call.sequence("atOffsets").compactMap(\.asInt))
            elements = elements.indices.filter { !removed.contains($0) }.map { elements[$0] }
            return .void
        }
        for (name, isFirst) in [("removeFirst", true), ("removeLast", false)] as [(Symbol, Bool)] {
            type.editing(name) { call, elements in
                let count: Int = try call.checkedCount(try call.optional() ?? 1)
                guard count <= elements.count else {
                    throw call.interpreter.trap("'\(name)' needs \(count) elements, but there are \(elements.count)")
                }
                let removed: Value = (isFirst ? elements.first : elements.last) ?? .void
                if isFirst { try call.interpreter.charge(elements.count / 64) }
                if isFirst { elements.removeFirst(count) } else { elements.removeLast(count) }
                return call.arguments.isEmpty ? removed : .void
            }
        }
        type.editing("popLast") { _, elements in .optional(elements.popLast()) }
        type.editing("popFirst") { _, elements in elements.isEmpty ? .null : .wrapped(elements.removeFirst()) }
        type.editing("removeSubrange") { call, elements in
            elements.removeSubrange(try call.offsets(try call.required(), count: elements.count))
            return .void
        }
        type.editing("removeAll") { call, elements in
            if call.arguments.isEmpty || call.has("keepingCapacity") {
                elements = []
            } else {
                try elements.removeAll(where: try call.predicate())
            }
            return .void
        }
    }
}

extension NativeMembers {
    /// A mutating method that works on the elements of an array, in place, or on the characters of a string.
    fileprivate mutating func editing(
        _ name: Symbol, _ edit: @escaping @Sendable (inout Call, inout [Value]) throws -> Value
    ) {
        let body: NativeFunction = { call in
            guard case .array(var elements, let form) = call.receiver else {
                guard call.receiver.asString != nil else { throw Call.Mismatch() }
                var characters: [Value] = try call.elements()
                let result: Value = try edit(&call, &characters)
                call.receiver = try call.slice(characters)
                return result
            }
            call.receiver = .void
            defer { call.receiver = .array(elements, form) }
            return try edit(&call, &elements)
        }
        mutatingMethod(name, keepsOptionals: name == "append", body)
    }
}

extension Call {
    fileprivate func insert(_ new: [Value], at index: Int, into elements: inout [Value]) throws -> Value {
        let index: Int = try interpreter.checked(index, count: elements.count + 1)
        try interpreter.checkSize(elements.count + new.count)
        try interpreter.charge(new.count + (elements.count - index) / 64)
        elements.insert(contentsOf: new, at: index)
        return .void
    }
}
