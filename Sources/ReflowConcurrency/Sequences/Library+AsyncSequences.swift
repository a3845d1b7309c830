import ReflowInterpreter

/// What becomes of one element on its way through an operator.
private enum Passage {
    case pass(Value)
    case skip
    case stop

    /// As `AsyncSource.search` takes it.
    var step: Value {
        switch self {
        case .pass(let value): .wrapped(.wrapped(value))
        case .skip: .null
        case .stop: .wrapped(.null)
        }
    }
}

extension Library {
    mutating func addAsyncSequences() {
        define("AsyncIteratorProtocol", isProtocol: true)
        define(AsyncSource.typeName, conformances: ["AsyncSequence"], AsyncSource.defineIteration)
        define(AsyncSource.Iterator.typeName, conformances: ["AsyncIteratorProtocol"]) { type in
            type.method("next(isolation _: Actor? = nil) async throws") { call in
                let interpreter: Interpreter = call.interpreter
                return try call.this(AsyncSource.Iterator.self).next(interpreter)
            }
        }
        define("AsyncSequence", generics: ["Element"], isProtocol: true) { type in
            type.addAsyncOperators()
            type.addAsyncSearches()
        }
    }
}

extension NativeMembers {
    fileprivate mutating func addAsyncOperators() {
        transforming("map(_ transform: (Element) async throws -> T)") { _, answer in .pass(answer) }
        transforming("compactMap(_ transform: (Element) async throws -> T?)") {
            $1.isNil ? .skip : .pass($1.unwrappedOnce)
        }
        transforming("filter(_ isIncluded: (Element) async throws -> Bool)") { $1.asBool == true ? .pass($0) : .skip }
        transforming("prefix(while: (Element) async throws -> Bool)", label: "while") {
            $1.asBool == true ? .pass($0) : .stop
        }
        method("prefix(_ count: Int); dropFirst(_ count: Int = 1)") { call in
            let (source, drops) = (try call.this(AsyncSource.self), call.name == "dropFirst")
            let count: Int = try call.checkedCount(call.required())
            return Value(
                AsyncSource(in: call.interpreter) { interpreter in
                    let (next, seen) = (try source.makeIterator(interpreter), Stored(0, in: interpreter))
                    return { interpreter in
                        guard drops || interpreter[seen] < count else { return .null }
                        return try AsyncSource.search(next, in: interpreter) { element, interpreter in
                            interpreter.change(seen) { $0 += 1 }
                            return (drops && interpreter[seen] <= count ? Passage.skip : .pass(element)).step
                        }
                    }
                })
        }
        method("drop(while: (Element) async throws -> Bool)") { call in
            let (source, test) = (try call.this(AsyncSource.self), try call.requiredClosure("while"))
            return Value(AsyncSource(in: call.interpreter) { try source.dropping(while: test, in: $0) })
        }
        method("flatMap(_ transform: (Element) async throws -> T)") { call in
            let (source, transform) = (try call.this(AsyncSource.self), try call.requiredClosure())
            return Value(AsyncSource(in: call.interpreter) { try source.flattening(transform, in: $0) })
        }
    }

    fileprivate mutating func addAsyncSearches() {
        method("contains(_ element: Element) async -> Bool") { call in
            let wanted: Value = try call.requiredValue()
            let next: AsyncSource.Next = try call.this(AsyncSource.self).makeIterator(call.interpreter)
            let finish: AsyncSource.Next = { _ in .bool(false) }
            return try AsyncSource.search(next, in: call.interpreter, atEnd: finish) {
                try $1.equals($0, wanted) ? .wrapped(.bool(true)) : .null
            }
        }
        method(
            "min() async; max() async; min(by: (Element, Element) -> Bool) async; max(by: (Element, Element) -> Bool) async"
        ) { call in
            let (order, wantsLeast, best) = (
                call.closure("by"), call.name == "min", Stored<Value?>(nil, in: call.interpreter)
            )
            let next: AsyncSource.Next = try call.this(AsyncSource.self).makeIterator(call.interpreter)
            let finish: AsyncSource.Next = { .optional($0[best]) }
            return try AsyncSource.search(next, in: call.interpreter, atEnd: finish) { element, interpreter in
                let old: Value = interpreter[best] ?? element
                let (low, high) = wantsLeast ? (element, old) : (old, element)
                let isBetter: Bool =
                    try order.map { try interpreter.invoke($0, with: low, high).asBool == true }
                    ?? interpreter.isLess(low, high)
                interpreter.change(best) { $0 = isBetter ? element : old }
                return .null
            }
        }
        method("first(where: (Element) async throws -> Bool) async") { call in
            try call.search(by: "where", otherwise: .null) { $1 ? .wrapped($0) : nil }
        }
        method("contains(where: (Element) async throws -> Bool) async -> Bool") { call in
            try call.search(by: "where", otherwise: .bool(false)) { $1 ? .bool(true) : nil }
        }
        method("allSatisfy(_ predicate: (Element) async throws -> Bool) async -> Bool") { call in
            try call.search(by: nil, otherwise: .bool(true)) { $1 ? nil : .bool(false) }
        }
        method(
            """
            reduce(_ initial: T, _ combine: (T, Element) async throws -> T) async -> T
            reduce(into: T, _ combine: (inout T, Element) async throws -> Void) async -> T
            """, keepsOptionals: true
        ) { call in
            let (interpreter, isInPlace) = (call.interpreter, call.has("into"))
            let total = Stored(try call.requiredValue(isInPlace ? "into" : nil), in: interpreter)
            let combine: Function = try call.requiredClosure()
            let next: AsyncSource.Next = try call.this(AsyncSource.self).makeIterator(interpreter)
            let finish: AsyncSource.Next = { $0[total] }
            return try AsyncSource.search(next, in: interpreter, atEnd: finish) { element, interpreter in
                var arguments: [Argument] = [Argument(interpreter[total]), Argument(element)]
                arguments[0].isInout = isInPlace
                defer { if isInPlace { interpreter.change(total) { $0 = arguments[0].value } } }
                return try interpreter.awaiting {
                    try interpreter.invoke(combine, updating: &arguments)
                } then: { result, interpreter in
                    let sum: Value = try result.get()
                    if !isInPlace { interpreter.change(total) { $0 = sum } }
                    return .null
                }
            }
        }
    }

    /// An operator that asks a closure about each element.
    private mutating func transforming(
        _ declaration: String, label: Symbol? = nil,
        _ decide: @escaping @Sendable (_ element: Value, _ answer: Value) -> Passage
    ) {
        method(declaration) { call in
            let (source, function) = (try call.this(AsyncSource.self), try call.requiredClosure(label))
            return Value(
                AsyncSource(in: call.interpreter) { interpreter in
                    let next: AsyncSource.Next = try source.makeIterator(interpreter)
                    return { interpreter in
                        try AsyncSource.search(next, in: interpreter) { element, interpreter in
                            try interpreter.awaiting {
                                try interpreter.invoke(function, with: element)
                            } then: { answer, _ in
                                decide(element, try answer.get()).step
                            }
                        }
                    }
                })
        }
    }
}

extension AsyncSource {
    fileprivate func dropping(while test: Function, in interpreter: Interpreter) throws -> Next {
        let (next, isDropping) = (try makeIterator(interpreter), Stored(true, in: interpreter))
        return { interpreter in
            guard interpreter[isDropping] else { return try next(interpreter) }
            return try Self.search(next, in: interpreter) { element, interpreter in
                try interpreter.awaiting {
                    try interpreter.invoke(test, with: element)
                } then: { answer, interpreter in
                    guard try answer.get().asBool != true else { return Passage.skip.step }
                    interpreter.change(isDropping) { $0 = false }
                    return Passage.pass(element).step
                }
            }
        }
    }

    fileprivate func flattening(_ transform: Function, in interpreter: Interpreter) throws -> Next {
        let (outer, inner) = (try makeIterator(interpreter), Stored<Next?>(nil, in: interpreter))
        let open: @Sendable (Value, Interpreter) throws -> Value = { element, interpreter in
            try interpreter.awaiting {
                try interpreter.invoke(transform, with: element)
            } then: { made, interpreter in
                let next: Next? = try Self.convert(interpreter.relying(on: made.get()), in: interpreter)?.makeIterator(
                    interpreter)
                interpreter.change(inner) { $0 = next }
                return Passage.skip.step
            }
        }
        return { interpreter in
            try interpreter.repeating { interpreter in
                let current: Next? = interpreter[inner]
                return try interpreter.awaiting {
                    try (current ?? outer)(interpreter)
                } then: { result, interpreter in
                    let element: Value = try result.get()
                    guard current != nil else {
                        return element.isEnd ? Passage.stop.step : try open(element.unwrappedOnce, interpreter)
                    }
                    if element.isEnd { interpreter.change(inner) { $0 = nil } }
                    return (element.isEnd ? Passage.skip : .pass(element.unwrappedOnce)).step
                }
            }
        }
    }
}

extension Call {
    /// The first result that `decide` gives for an element and the predicate's answer.
    fileprivate mutating func search(
        by label: Symbol?, otherwise: Value, _ decide: @escaping @Sendable (Value, Bool) -> Value?
    ) throws -> Value {
        let predicate: Function = try requiredClosure(label)
        let next: AsyncSource.Next = try this(AsyncSource.self).makeIterator(interpreter)
        let finish: AsyncSource.Next = { _ in otherwise }
        return try AsyncSource.search(next, in: interpreter, atEnd: finish) { element, interpreter in
            try interpreter.awaiting {
                try interpreter.invoke(predicate, with: element)
            } then: { answer, _ in
                .optional(decide(element, try answer.get().asBool == true))
            }
        }
    }
}
