import ReflowInterpreter

extension Library {
    mutating func addArrays() {
        extend("RangeReplaceableCollection") { type in
            Self.addInsertion(to: &type)
            Self.addRemoval(to: &type)
        }
        extend("MutableCollection", Self.addMoves)
        let conformances: [Symbol] = [
            "RandomAccessCollection", "MutableCollection", "RangeReplaceableCollection", "Hashable", "Codable",
        ]
        for (name, sliceStart) in [("Array", nil), ("ArraySlice", 0)] as [(Symbol, Int?)] {
            define(name, conformances: conformances, generics: ["Element"]) { type in
                type.aliases("Index: Int; Indices: Range<Int>; SubSequence: ArraySlice<Element>")
                type.initializer(
                    "init(); init<S: Sequence>(_ elements: S) where S.Element == Element; init(arrayLiteral: Element...)"
                ) { call in
                    let known: RuntimeType? = call.peek().flatMap { $0.isArray ? $0.collectionType?.element : nil }
                    let elements: [Value] =
                        call.arguments.isEmpty || call.has("arrayLiteral")
                        ? call.rest().map(\.value) : try call.sequence()
                    return try call.typed(.array(elements, call.interpreter.form(known, sliceStart: sliceStart)))
                }
                type.initializer("init(repeating: Element, count: Int)", cost: .constant, keepsOptionals: true) {
                    call in
                    let (element, count) = (try call.requiredValue("repeating"), try call.count("count"))
                    try call.interpreter.allocate(count)
                    return try call.typed(
                        .array(
                            Array(repeating: element, count: count), call.interpreter.form(nil, sliceStart: sliceStart))
                    )
                }
            }
        }
        for name in ["ContiguousArray", "AnyCollection", "AnyRandomAccessCollection"] as [Symbol] {
            alias(name, for: "Array")
        }
        define("CollectionOfOne") {
            $0.initializer("init(_ element: Any)", keepsOptionals: true) { .array([try $0.requiredValue()]) }
        }
        define("EmptyCollection") { $0.initializer("init()") { _ in .array([]) } }
    }

    private static func addInsertion(to type: inout NativeMembers) {
        type.editing("append(_ element: Element)") { call, elements in
            try call.interpreter.checkSize(elements.count)
            elements.append(try call.requiredValue())
            return .void
        }
        type.editing("append(contentsOf: some Sequence<Element>)") { call, elements in
            let new: [Value] = try call.sequence("contentsOf")
            return try call.replace(elements.count..<elements.count, with: new, in: &elements)
        }
        type.editing("insert(_ element: Element, at: Index); insert(contentsOf: some Collection<Element>, at: Index)") {
            call, elements in
            let new: [Value] = call.has("contentsOf") ? try call.sequence("contentsOf") : [try call.requiredValue()]
            let offset: Int = try call.takeOffset("at", count: elements.count + 1)
            return try call.replace(offset..<offset, with: new, in: &elements)
        }
        type.editing(
            "replaceSubrange(_ range: some RangeExpression, with: some Collection<Element>); removeSubrange(_ range: some RangeExpression)"
        ) { call, elements in
            let range: ValueRange = try call.required()
            let model: Value = .array(Array(elements.prefix(1)), call.interpreter.form(call.elementType))
            let new: [Value] = try (call.has("with") ? call.sequence("with") : []).map {
                try call.interpreter.element($0, of: model, type: nil)
            }
            return try call.replace(call.offsets(range, count: elements.count), with: new, in: &elements)
        }
        type.method("reserveCapacity(_ _: Int)", cost: .constant) { _ in .void }
    }

    private static func addRemoval(to type: inout NativeMembers) {
        type.editing("remove(at: Index) -> Element") { call, elements in
            let offset: Int = try call.takeOffset("at", count: elements.count)
            try call.interpreter.charge((elements.count - offset) / 32)
            return elements.remove(at: offset)
        }
        type.editing("remove(atOffsets: IndexSet)", cost: .linear) { call, elements in
            let removed: Set<Int> = Set(try call.sequence("atOffsets").compactMap(\.asInt))
            elements = elements.indices.filter { !removed.contains($0) }.map { elements[$0] }
            return .void
        }
        type.editing("removeLast() -> Element; removeLast(_ count: Int); popLast() -> Element?") { call, elements in
            if call.name == "popLast" { return .optional(elements.popLast()) }
            let (last, count) = (elements.last, try call.removableCount(of: elements.count))
            elements.removeLast(count)
            return call.arguments.isEmpty ? last ?? .void : .void
        }
        type.editing("removeFirst() -> Element; removeFirst(_ count: Int); popFirst() -> Element?") { call, elements in
            if call.name == "popFirst", elements.isEmpty { return .null }
            let (first, count) = (elements.first ?? .void, try call.removableCount(of: elements.count))
            try call.interpreter.charge(elements.count / 32)
            elements.removeFirst(count)
            // What is left of a slice keeps its indices.
            if case .array(_, let form?) = call.receiver, let start = form.sliceStart {
                call.receiver = .array([], ArrayForm(element: form.element, sliceStart: start + count))
            }
            return call.name == "popFirst" ? .wrapped(first) : call.arguments.isEmpty ? first : .void
        }
        type.editing("removeAll(keepingCapacity _: Bool = false)") { _, elements in
            elements = []
            return .void
        }
        type.editing("removeAll(where: (Element) -> Bool)", cost: .linear) { call, elements in
            try elements.removeAll(where: call.predicate())
            return .void
        }
    }

    @Sendable private static func addMoves(to type: inout NativeMembers) {
        type.editing("swapAt(_ i: Index, _ j: Index)") { call, elements in
            let count: Int = elements.count
            try elements.swapAt(call.takeOffset(nil, count: count), call.takeOffset(nil, count: count))
            return .void
        }
        type.editing("partition(by: (Element) -> Bool) -> Index", cost: .linear) { call, elements in
            let offset: Int = try elements.partition(by: call.predicate(closure: "by"))
            return try call.index(at: offset)
        }
        type.editing("move(fromOffsets: IndexSet, toOffset: Int)", cost: .linear) { call, elements in
            let moved: Set<Int> = Set(try call.sequence("fromOffsets").compactMap(\.asInt))
            let target: Int = try call.required("toOffset")
            let staying: [Int] = elements.indices.filter { !moved.contains($0) }
            let order: [Int] =
                staying.filter { $0 < target } + elements.indices.filter(moved.contains)
                + staying.filter { $0 >= target }
            elements = order.map { elements[$0] }
            return .void
        }
    }
}

extension NativeMembers {
    /// A method that changes an array's elements in place. Meanwhile the receiver is empty, but keeps its form.
    fileprivate mutating func editing(
        _ declarations: String, cost: Cost = .constant,
        _ edit: @escaping @Sendable (inout Call, inout [Value]) throws -> Value
    ) {
        mutatingMethod(declarations, cost: cost, keepsOptionals: true) { call in
            guard case .array(var elements, let form) = call.receiver else { throw Call.Mismatch() }
            call.receiver = .array([], form)
            defer { if case .array(_, let form) = call.receiver { call.receiver = .array(elements, form) } }
            return try edit(&call, &elements)
        }
    }
}

extension Call {
    fileprivate func replace(_ range: Range<Int>, with new: [Value], in elements: inout [Value]) throws -> Value {
        try interpreter.checkSize(elements.count + new.count)
        try interpreter.charge(new.count + (elements.count - range.lowerBound) / 32)
        elements.replaceSubrange(range, with: new)
        return .void
    }

    fileprivate mutating func takeOffset(_ label: Symbol?, count: Int) throws -> Int {
        let index: Int = try required(label)
        return try interpreter.checked(offset(of: .int(index)), count: count)
    }

    mutating func removableCount(of available: Int) throws -> Int {
        let count: Int = arguments.isEmpty ? 1 : try count()
        guard count <= available else {
            throw interpreter.trap("'\(name)' needs \(count) elements, but there are \(available)")
        }
        return count
    }
}
