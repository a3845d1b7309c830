extension Library {
    /// A slice is a new array, so its indices count from 0.
    @Sendable static func addIndexing(to type: inout NativeMembers) {
        func reading(_ name: Symbol, _ get: @escaping @Sendable (ValueSequence, _ start: Int) -> Value) {
            type.property(name) { call in
                guard let elements = try call.interpreter.sequence(call.receiver) else { throw Call.Mismatch() }
                return get(elements, call.startIndex)
            }
        }
        reading("count") { elements, _ in .int(elements.count) }
        reading("isEmpty") { elements, _ in .bool(elements.isEmpty) }
        reading("first") { elements, _ in .optional(elements.first) }
        reading("last") { elements, _ in .optional(elements.last) }
        reading("indices") { elements, start in .range(ValueRange(start..<start + elements.count)) }
        reading("startIndex") { _, start in .int(start) }
        reading("endIndex") { elements, start in .int(start + elements.count) }
        type.method("randomElement") { call in
            guard let elements = try call.interpreter.sequence(call.receiver), !elements.isEmpty else { return .null }
            return .wrapped(elements[try call.random(below: elements.count)])
        }
        type.method("index") { call in
            if let index: Int = try call.optional("after") { return call.index(index &+ 1) }
            if let index: Int = try call.optional("before") { return call.index(index &- 1) }
            let (start, offset): (Int, Int) = (try call.required(), try call.required("offsetBy"))
            guard let limit: Int = try call.optional("limitedBy") else { return call.index(start &+ offset) }
            let isPast: Bool =
                offset >= 0 ? start <= limit && start &+ offset > limit : start >= limit && start &+ offset < limit
            return isPast ? .null : .wrapped(call.index(start &+ offset))
        }
        type.method("distance") { call in
            let (start, end): (Int, Int) = (try call.required("from"), try call.required("to"))
            return .int(end &- start)
        }
        type.subscripting { call in
            guard let elements = try call.interpreter.sequence(call.receiver) else { throw Call.Mismatch() }
            if let index: Int = try call.optional() {
                return elements[try call.interpreter.checked(index &- call.startIndex, count: elements.count)]
            }
            let range: Range<Int> = try call.offsets(try call.required(), count: elements.count)
            try call.interpreter.allocate(range.count)
            return try call.slice(Array(elements[range]))
        } set: { call, new in
            var elements: [Value] = try call.elements()
            let range: Range<Int> = try call.offsets(try call.required(), count: elements.count)
            elements.replaceSubrange(range, with: try call.interpreter.values(of: new) ?? [])
            call.receiver = try call.rebuilt(elements)
        }
    }
}
