import ReflowInterpreter

extension Library {
    mutating func addSequences() {
        defineProtocols("Sequence<Element, Iterator>", "IteratorProtocol<Element>")
        extend("Sequence") { type in
            Self.addTransforms(to: &type)
            Self.addFolds(to: &type)
            Self.addSearches(to: &type)
            Self.addOrdering(to: &type)
            Self.addSlicing(to: &type)
        }
    }

    private static func addTransforms(to type: inout NativeMembers) {
        /// A method that hands what the closure makes of each element to `collect`.
        func transform(
            _ declaration: String, _ collect: @escaping @Sendable (Value, inout [Value], Interpreter) throws -> Void
        ) {
            type.method(declaration) { call in
                let (body, interpreter) = (try call.requiredClosure(), call.interpreter)
                var results: [Value] = []
                try call.each { element in
                    try collect(interpreter.invoke(body, with: element), &results, interpreter)
                    try interpreter.checkSize(results.count)
                    return true
                }
                if results.first?.isLoose != results.last?.isLoose || results.prefix(16).contains(where: \.isLoose) {
                    try interpreter.unify(&results)
                }
                return .array(results)
            }
        }
        transform("map<T>(_ transform: (Element) -> T) -> [T]") { result, results, _ in results.append(result) }
        transform("compactMap<T>(_ transform: (Element) -> T?) -> [T]") { result, results, _ in
            if !result.isNil { results.append(result.unwrappedOnce) }
        }
        transform("flatMap<S: Sequence>(_ transform: (Element) -> S) -> [S.Element]") { result, results, interpreter in
            let more: [Value] = try interpreter.values(of: result) ?? (result.isNil ? [] : [result.unwrappedOnce])
            try interpreter.allocate(more.count)
            results += more
        }
        type.method("filter(_ isIncluded: (Element) -> Bool) -> [Element]", filter)
        type.method("forEach(_ body: (Element) -> Void)") { call in
            let body: Function = try call.requiredClosure()
            try call.each { element in
                _ = try call.interpreter.invoke(body, with: element)
                return true
            }
            return .void
        }
        type.method("enumerated() -> [(offset: Int, element: Element)]", cost: .weighted(4)) { call in
            let (elements, labels): ([Value], [Symbol?]) = (try call.elements(), ["offset", "element"])
            try call.interpreter.allocate(elements.count)
            return .array(elements.enumerated().map { .tuple(Tuple([.int($0), $1], labels: labels)) })
        }
    }

    @Sendable static func filter(_ call: inout Call) throws -> Value {
        let isIncluded: Call.Test = try call.predicate(closure: nil)
        var kept: [Value] = []
        try call.each { element in
            if try isIncluded(element) { kept.append(element) }
            try call.interpreter.checkSize(kept.count)
            return true
        }
        return try call.rebuilt(kept)
    }

    private static func addFolds(to type: inout NativeMembers) {
        type.method("reduce<T>(_ initial: T, _ next: (T, Element) -> T) -> T", keepsOptionals: true) { call in
            var (result, next) = (try call.seed(), try call.requiredClosure())
            try call.each { element in
                result = try call.interpreter.invoke(next, with: result, element)
                return true
            }
            return result
        }
        type.method("reduce<T>(into: T, _ update: (inout T, Element) -> Void) -> T", keepsOptionals: true) { call in
            var (result, update) = (try call.seed("into"), try call.requiredClosure())
            try call.each { element in
                _ = try call.interpreter.invoke(update, mutating: &result, with: element)
                return true
            }
            return result
        }
        type.method("joined(); joined(separator: some Sequence)") { call in
            let (separator, interpreter) = (call.value("separator"), call.interpreter)
            let elements: [Value] = try call.elements().map {
                $0.isUnknown ? .string(try interpreter.describe($0)) : $0
            }
            let holdsArrays: Bool = call.elementType?.element != nil || separator?.isArray == true
            if case let texts = elements.compactMap(\.asString), texts.count == elements.count, !holdsArrays {
                let glue: String = separator?.asString ?? ""
                try interpreter.allocate(texts.reduce(0) { $0 + $1.utf8.count + glue.utf8.count }, bytesEach: 1)
                return .string(texts.joined(separator: glue))
            }
            let glue: [Value] = try separator.flatMap(interpreter.values) ?? []
            let parts: [[Value]] = try elements.map { try interpreter.values(of: $0) ?? [] }
            try interpreter.allocate(parts.reduce(0) { $0 + $1.count + glue.count })
            return .array(Array(parts.joined(separator: glue)))
        }
    }

    /// These stop at the first match, and are charged for each element that they look at.
    private static func addSearches(to type: inout NativeMembers) {
        type.method("first(where: (Element) -> Bool) -> Element?", cost: .constant) { call in
            let test: Call.Test = try call.predicate()
            return .optional(try call.firstMatch(test)?.element)
        }
        type.method("contains(_ element: Element) -> Bool; contains(where: (Element) -> Bool) -> Bool", cost: .constant)
        { call in
            let test: Call.Test = try call.predicate(nil)
            return .bool(try call.firstMatch(test) != nil)
        }
        type.method("allSatisfy(_ test: (Element) -> Bool) -> Bool", cost: .constant) { call in
            let test: Call.Test = try call.predicate(closure: nil)
            return .bool(try call.firstMatch { try !test($0) } == nil)
        }
        type.method("last(where: (Element) -> Bool) -> Element?") {
            try .optional($0.elements().last(where: $0.predicate()))
        }
        type.method("count(where: (Element) -> Bool) -> Int") { try .int($0.elements().count(where: $0.predicate())) }
        type.property("underestimatedCount: Int") { .int(try $0.elements().count) }
        let relation: String = "by: ((Element, Element) -> Bool)? = nil"
        type.method("starts(with: some Sequence, \(relation)) -> Bool") { call in
            let start: [Value] = try call.sequence("with")
            return try .bool(
                call.interpreter.prefix(start.count, of: call.receiver).starts(
                    with: start, by: call.relation(or: call.interpreter.equals)))
        }
        type.method("elementsEqual(_ other: some Sequence, \(relation)) -> Bool") {
            try .bool($0.elements().elementsEqual($0.sequence(), by: $0.relation(or: $0.interpreter.equals)))
        }
        type.method("lexicographicallyPrecedes(_ other: some Sequence, \(relation)) -> Bool") {
            try .bool(
                $0.elements().lexicographicallyPrecedes($0.sequence(), by: $0.relation(or: $0.interpreter.isLess)))
        }
        type.method("min(\(relation)) -> Element?") {
            try .optional($0.elements().min(by: $0.relation(or: $0.interpreter.isLess)))
        }
        type.method("max(\(relation)) -> Element?") {
            try .optional($0.elements().max(by: $0.relation(or: $0.interpreter.isLess)))
        }
    }

    private static func addOrdering(to type: inout NativeMembers) {
        func rearranging(
            _ declaration: String, inPlace twin: String, _ rearrange: @escaping @Sendable (inout Call) throws -> [Value]
        ) {
            type.method(declaration + " -> [Element]") { call in
                let elements: [Value] = try rearrange(&call)
                return try call.array(elements)
            }
            type.replacing(twin + declaration.drop { $0 != "(" }) { call in
                guard case .array(_, let form) = call.receiver else { throw Call.Mismatch() }
                return .array(try rearrange(&call), form)
            }
        }
        rearranging("sorted(by: ((Element, Element) -> Bool)? = nil)", inPlace: "sort") {
            try $0.elements().sorted(by: $0.relation(or: $0.interpreter.isLess))
        }
        rearranging("reversed()", inPlace: "reverse") { try $0.elements().reversed() }
        for parameter in ["", "using: inout some RandomNumberGenerator"] {
            rearranging("shuffled(\(parameter))", inPlace: "shuffle") { call in
                var elements: [Value] = try call.elements()
                _ = call.value("using")
                for index in elements.indices.dropLast() {
                    elements.swapAt(index, index + (try call.random(below: elements.count - index)))
                }
                return elements
            }
        }
    }
}
