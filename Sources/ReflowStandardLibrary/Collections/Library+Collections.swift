import ReflowInterpreter

extension Library {
    mutating func addCollections() {
        defineProtocols(
            "Collection<Element, Index, SubSequence, Indices>: Sequence", "BidirectionalCollection: Collection",
            "RandomAccessCollection: BidirectionalCollection", "MutableCollection: Collection",
            "RangeReplaceableCollection: Collection")
        extend("Collection") { type in
            Self.addExtent(to: &type)
            Self.addIndexing(to: &type)
            Self.addSubscripts(to: &type)
        }
        define(SliceValue.typeName, conformances: ["BidirectionalCollection"], SliceValue.define)
    }

    private static func addExtent(to type: inout NativeMembers) {
        func reading(_ declaration: String, _ read: @escaping @Sendable (ValueSequence, Call) throws -> Value) {
            type.property(declaration, cost: .constant) { try read($0.collection(), $0) }
        }
        reading("count: Int") { elements, _ in .int(elements.count) }
        reading("isEmpty: Bool") { elements, _ in .bool(elements.isEmpty) }
        reading("first: Element?") { $0.first.map(Value.wrapped) ?? .null($1.elementType) }
        reading("last: Element?") { $0.last.map(Value.wrapped) ?? .null($1.elementType) }
        reading("endIndex: Index") { try $1.index(at: $0.count) }
        type.property("startIndex: Index", cost: .constant) { try $0.index(at: 0) }
        reading("indices: Indices") { elements, call in
            var index: Value = try call.index(at: 0)
            if case .int(let first) = index {
                return .range(ValueRange(first..<first + min(elements.count, Int.max - max(first, 0))))
            }
            try call.interpreter.allocate(elements.count)
            return .array(
                try elements.indices.map { offset in
                    if offset > 0 { index = try call.moving(index, by: 1) }
                    return index
                })
        }
        type.method(
            "randomElement() -> Element?; randomElement(using: inout some RandomNumberGenerator) -> Element?",
            cost: .constant
        ) { call in
            let elements: ValueSequence = try call.collection()
            _ = call.value("using")
            return elements.isEmpty ? .null : .wrapped(elements[try call.random(below: elements.count)])
        }
    }

    private static func addIndexing(to type: inout NativeMembers) {
        type.method(
            "firstIndex(of: Element) -> Index?; firstIndex(where: (Element) -> Bool) -> Index?", cost: .constant
        ) { call in
            let test: Call.Test = try call.predicate("of")
            return .optional(try call.firstMatch(test).map { try call.index(at: $0.offset) })
        }
        type.method("lastIndex(of: Element) -> Index?; lastIndex(where: (Element) -> Bool) -> Index?") { call in
            let test: Call.Test = try call.predicate("of")
            return .optional(try call.elements().lastIndex(where: test).map(call.index))
        }
        type.method("firstRange(of: some Collection) -> Range<Index>?") { call in
            let (all, part) = (try call.elements(), try call.sequence("of"))
            let start: Int? = try (0...all.count).first { start in
                try call.interpreter.charge(1)
                return try all[start...].starts(with: part, by: call.interpreter.equals)
            }
            guard let start else { return .null }
            let (lower, upper) = (try call.index(at: start), try call.index(at: start + part.count))
            return ValueRange(lower: lower, upper: upper, isClosed: false).asValue.asOptional
        }
        type.method("index(after: Index) -> Index; index(before: Index) -> Index", cost: .constant) { call in
            let index: Value = try call.requiredValue(call.arguments[0].label)
            guard index.asInt != nil else { throw Call.Mismatch() }
            return try call.moving(index, by: call.has("after") ? 1 : -1)
        }
        type.method("formIndex(after: inout Index); formIndex(before: inout Index)", cost: .constant) { call in
            let index: Value = try call.requiredValue(call.arguments[0].label)
            call.arguments[0].value = try call.moving(index, by: call.has("after") ? 1 : -1)
            return .void
        }
        type.method(
            "index(_ index: Index, offsetBy: Int) -> Index; index(_ index: Index, offsetBy: Int, limitedBy: Index) -> Index?",
            cost: .constant
        ) { call in
            let (index, distance): (Value, Int) = (try call.requiredValue(), try call.required("offsetBy"))
            guard let limit = call.value("limitedBy") else { return try call.moving(index, by: distance) }
            let room: Int = try call.offset(of: limit) &- call.offset(of: index)
            let isPast: Bool = distance >= 0 ? room >= 0 && room < distance : room <= 0 && distance < room
            return isPast ? .null : .wrapped(try call.moving(index, by: distance))
        }
        type.method("distance(from: Index, to: Index) -> Int", cost: .constant) { call in
            let (start, end) = (try call.requiredValue("from"), try call.requiredValue("to"))
            return .int(try call.offset(of: end) &- call.offset(of: start))
        }
        type.method("contains(_ other: some Collection) -> Bool", cost: .product) { call in
            guard case .array(let wanted, _) = try call.requiredValue(), case .array(let all, _) = call.receiver,
                all.first.map({ $0.declaredType == nil && !$0.isArray && ($0.asDouble != nil || $0.asString != nil) })
                    == true
            else { throw Call.Mismatch() }
            return .bool(try all.indices.contains { try all[$0...].starts(with: wanted, by: call.interpreter.equals) })
        }
    }

    private static func addSubscripts(to type: inout NativeMembers) {
        type.subscripting(
            "subscript(_ index: Index) -> Element; subscript(_ bounds: some RangeExpression) -> SubSequence"
        ) { call in
            let (all, key) = (try call.collection(), try call.requiredValue())
            if case .range(let range) = key { return try call.slice(all, call.offsets(range, count: all.count)) }
            guard key.asInt != nil else { throw Call.Mismatch() }
            return all[try call.interpreter.checked(call.offset(of: key), count: all.count)]
        } set: { call, new in
            guard case .array(var elements, let form) = call.receiver, let added = try call.interpreter.values(of: new)
            else { throw Call.Mismatch() }
            let range: ValueRange = try call.required()
            try call.interpreter.allocate(elements.count + added.count)
            elements.replaceSubrange(try call.offsets(range, count: elements.count), with: try added.map(call.element))
            call.receiver = .array(elements, form)
        }
    }
}

extension Call {
    /// A new element, with the type of the receiver's.
    func element(_ new: Value) throws -> Value { try interpreter.element(new, of: receiver, type: nil) }
}
