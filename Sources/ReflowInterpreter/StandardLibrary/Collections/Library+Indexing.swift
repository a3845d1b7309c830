extension Library {
    /// Every index counts from 0, also in a slice.
    @Sendable static func addIndexing(to type: inout NativeMembers) {
        func reading(_ name: Symbol, _ get: @escaping @Sendable (ValueSequence) -> Value) {
            type.property(name) { call in
                guard let elements = try call.interpreter.sequence(call.receiver) else { throw Call.Mismatch() }
                return get(elements)
            }
        }
        reading("count") { .int($0.count) }
        reading("isEmpty") { .bool($0.isEmpty) }
        reading("first") { .optional($0.first) }
        reading("last") { .optional($0.last) }
        reading("indices") { .range(ValueRange(0..<$0.count)) }
        reading("startIndex") { _ in .int(0) }
        reading("endIndex") { .int($0.count) }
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
                return elements[try call.interpreter.checked(index, count: elements.count)]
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
