extension Library {
    mutating func addSequences() {
        define("Sequence") { type in
            Self.addTransforms(to: &type)
            Self.addSearches(to: &type)
            Self.addOrdering(to: &type)
            Self.addSlicing(to: &type)
        }
        define("Collection", conformances: ["Sequence"], Self.addIndexing)
        define("BidirectionalCollection", conformances: ["Collection"])
        define("RandomAccessCollection", conformances: ["BidirectionalCollection"])
        define("AnyIterator", conformances: ["Sequence", "IteratorProtocol"]) { type in
            type.initializer { call in
                let next: Function = try call.requiredClosure()
                return Value(
                    GeneratedSequence(state: .void) { _, interpreter in
                        let element: Value = try interpreter.invoke(next)
                        return element.isNil ? nil : element.unwrappedOnce
                    })
            }
            type.mutatingMethod("next") { call in
                var sequence: GeneratedSequence = try call.this()
                let element: Value? = try sequence.next(&sequence.state, call.interpreter)
                call.receiver = sequence.asValue
                return .optional(element)
            }
        }
    }

    private static func addTransforms(to type: inout NativeMembers) {
        /// A method that feeds each element, and what the closure makes of it, to `collect`.
        func transform(
            _ name: Symbol, _ collect: @escaping @Sendable (Value, Value, inout [Value], Interpreter) throws -> Void
        ) {
            type.method(name) { call in
                let (body, interpreter): (Function, Interpreter) = (try call.requiredClosure(), call.interpreter)
                var results: [Value] = []
                try call.each { (element: Value) in
                    try collect(element, try interpreter.invoke(body, with: element), &results, interpreter)
                    try interpreter.checkSize(results.count)
                    return true
                }
                if name == "forEach" { return .void }
                if name == "filter" { return try call.rebuilt(results) }
                if results.first?.isLoose != results.last?.isLoose || results.prefix(16).contains(where: \.isLoose) {
                    try interpreter.unify(&results)
                }
                return .array(results)
            }
        }
        transform("map") { _, result, results, _ in results.append(result) }
        transform("compactMap") { _, result, results, _ in if !result.isNil { results.append(result.unwrappedOnce) } }
        transform("filter") { element, result, results, _ in if result.asBool == true { results.append(element) } }
        transform("forEach") { _, _, _, _ in }
        transform("flatMap") { _, result, results, interpreter in
            let more: [Value] = try interpreter.values(of: result) ?? (result.isNil ? [] : [result.unwrappedOnce])
            try interpreter.allocate(more.count)
            results += more
        }
        type.method("reduce") { call in
            let seed: Value? = call.value("into")
            var arguments: [Argument] = [Argument(try seed ?? call.requiredValue()), Argument(.void)]
            arguments[0].isInout = seed != nil
            let (body, interpreter): (Function, Interpreter) = (try call.requiredClosure(), call.interpreter)
            try call.each { (element: Value) in
                arguments[1].value = element
                let result: Value = try interpreter.invoke(body, &arguments)
                if seed == nil { arguments[0].value = result }
                return true
            }
            return arguments[0].value
        }
        type.method("enumerated") { call in
            let elements: [Value] = try call.elements()
            let labels: [Symbol?] = ["offset", "element"]
            try call.interpreter.allocate(elements.count * 4)
            return .array(elements.enumerated().map { .tuple(Tuple([.int($0), $1], labels: labels)) })
        }
        type.method("joined") { call in
            let separator: Value? = call.value("separator")
            let elements: [Value] = try call.elements().map {
                $0.isUnknown ? .string(try call.interpreter.describe($0)) : $0
            }
            if case let texts = elements.compactMap(\.asString), texts.count == elements.count,
                separator?.isArray != true
            {
                let glue: String = separator?.asString ?? ""
                try call.interpreter.allocate(texts.reduce(0) { $0 + $1.utf8.count + glue.utf8.count }, bytesEach: 1)
                return .string(texts.joined(separator: glue))
            }
            let glue: [Value] = try separator.flatMap(call.interpreter.values) ?? []
            let parts: [[Value]] = try elements.map { try call.interpreter.values(of: $0) ?? [] }
            try call.interpreter.allocate(parts.reduce(0) { $0 + $1.count + glue.count })
            return .array(Array(parts.joined(separator: glue)))
        }
        type.property("lazy") { $0.receiver }
        type.method("makeIterator") { call in
            guard let elements = try call.interpreter.sequence(call.receiver) else { throw Call.Mismatch() }
            return Value(
                GeneratedSequence(state: .int(0)) { state, _ in
                    guard let index = state.asInt, index < elements.count else { return nil }
                    state = .int(index + 1)
                    return elements[index]
                })
        }
    }

    private static func addSearches(to type: inout NativeMembers) {
        type.method("first") { .optional(try $0.firstMatch(try $0.predicate())?.element) }
        type.method("firstIndex") {
            try .optional($0.firstMatch($0.predicate("of")).map(\.offset).map($0.indexOfElement))
        }
        type.method("contains") { .bool(try $0.firstMatch(try $0.predicate(nil)) != nil) }
        type.method("allSatisfy") { call in
            let test: (Value) throws -> Bool = try call.predicate()
            return .bool(try call.firstMatch { try !test($0) } == nil)
        }
        type.method("last") { .optional(try $0.elements().last(where: try $0.predicate())) }
        type.method("lastIndex") {
            try .optional($0.elements().lastIndex(where: $0.predicate("of")).map($0.indexOfElement))
        }
        type.method("count") { .int(try $0.elements().count(where: try $0.predicate())) }
        type.method("starts") { try .bool($0.elements().starts(with: $0.sequence("with"), by: $0.interpreter.equals)) }
        type.method("elementsEqual") {
            try .bool($0.elements().elementsEqual($0.sequence(), by: $0.interpreter.equals))
        }
        type.method("min") { try .optional($0.elements().min(by: $0.ordering())) }
        type.method("max") { try .optional($0.elements().max(by: $0.ordering())) }
    }

    private static func addOrdering(to type: inout NativeMembers) {
        let rearrangements: [(Symbol, Symbol, @Sendable (inout Call) throws -> [Value])] = [
            ("sorted", "sort", { try $0.elements().sorted(by: $0.ordering()) }),
            ("reversed", "reverse", { try $0.elements().reversed() }),
            (
                "shuffled", "shuffle",
                { call in
                    var elements: [Value] = try call.elements()
                    for index in elements.indices.dropLast() {
                        elements.swapAt(index, index + (try call.random(below: elements.count - index)))
                    }
                    return elements
                }
            ),
        ]
        for (name, mutatingName, rearrange) in rearrangements {
            type.method(name) { call in
                let elements: [Value] = try rearrange(&call)
                try call.interpreter.allocate(elements.count)
                return .array(elements)
            }
            type.replacing(mutatingName) { call in try call.rebuilt(try rearrange(&call)) }
        }
    }
}
