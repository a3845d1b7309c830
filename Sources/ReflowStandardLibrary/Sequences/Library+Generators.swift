import ReflowInterpreter

/// Iterators, lazy sequences, and the sequences that may never end.
extension Library {
    mutating func addGenerators() {
        extend("Sequence") { type in
            type.method("makeIterator() -> AnyIterator<Element>", cost: .constant) {
                try $0.generator(isLazy: false).asValue
            }
            type.property("lazy: LazySequence<Element>", cost: .constant) { try $0.generator(isLazy: true).asValue }
        }
        define(GeneratedSequence.typeName, conformances: ["Sequence", "IteratorProtocol"], generics: ["Element"]) {
            type in
            type.initializer("init(_ base: Any)", cost: .constant) {
                try $0.interpreter.generator(of: $0.knownValue()).asValue
            }
            type.initializer("init(_ body: () -> Element?)") { call in
                let next: Function = try call.requiredClosure()
                return GeneratedSequence(state: .void) { try $1.invoke(next).present }.asValue
            }
            type.mutatingMethod("next() -> Element?") { call in
                var sequence: GeneratedSequence = try call.this()
                let element: Value? = try sequence.next(in: call.interpreter)
                call.receiver = sequence.asValue
                return .optional(element)
            }
            Self.addDropping(to: &type)
        }
        define("LazySequence", conformances: ["BidirectionalCollection"], generics: ["Element"]) { type in
            type.property("first: Element?") { .optional(try $0.interpreter.prefix(1, of: $0.receiver).first) }
            Self.addLazyTransforms(to: &type)
            Self.addDropping(to: &type)
        }
        define("AnySequence", conformances: ["Sequence"], generics: ["Element"]) { type in
            type.initializer("init(_ base: Any)", cost: .constant) { call in
                guard case .function(let make) = try call.requiredValue() else { return call.arguments[0].value }
                return try call.interpreter.generator(of: call.interpreter.invoke(make)).asValue
            }
        }
        addGeneratingFunctions()
    }

    private static func addLazyTransforms(to type: inout NativeMembers) {
        /// `pick` gives what an element becomes, or nil to pass over it.
        func transform(
            _ declaration: String, _ pick: @escaping @Sendable (Value, _ result: Value, Interpreter) -> Value?
        ) {
            type.method(declaration) { call in
                let (body, base) = (try call.requiredClosure(), try call.generator())
                return base.derived { state, interpreter in
                    while let element = try base.step(&state, interpreter) {
                        if let picked = pick(element, try interpreter.invoke(body, with: element), interpreter) {
                            return picked
                        }
                    }
                    return nil
                }
            }
        }
        transform("map<T>(_ transform: (Element) -> T) -> LazySequence<T>") { _, result, _ in result }
        transform("compactMap<T>(_ transform: (Element) -> T?) -> LazySequence<T>") { _, result, _ in result.present }
        transform("filter(_ isIncluded: (Element) -> Bool) -> Self") { $2.decides($1) ? $0 : nil }
    }

    /// A sequence that may never end cannot be built first.
    static func addDropping(to type: inout NativeMembers) {
        type.method("dropFirst(_ count: Int = 1) -> AnyIterator<Element>") { call in
            var (rest, count) = (try call.generator(), try call.count())
            while count > 0, try rest.next(in: call.interpreter) != nil { count -= 1 }
            return rest.asValue
        }
        type.method("drop(while: (Element) -> Bool) -> AnyIterator<Element>") { call in
            var rest: GeneratedSequence = try call.generator()
            var ahead: GeneratedSequence = rest
            let test: Call.Test = try call.predicate(closure: "while")
            while let element = try ahead.next(in: call.interpreter), try test(element) { rest = ahead }
            return rest.asValue
        }
        type.method("enumerated() -> AnyIterator<(offset: Int, element: Element)>") { call in
            let counter: GeneratedSequence = try call.interpreter.generator(of: .range(ValueRange(0..<Int.max)))
            return try counter.zipped(with: call.generator(), labels: ["offset", "element"])
        }
    }

    private mutating func addGeneratingFunctions() {
        function("zip<A: Sequence, B: Sequence>(_ a: A, _ b: B) -> [(A.Element, B.Element)]", cost: .constant) { call in
            let interpreter: Interpreter = call.interpreter
            let sides: [Value] = [try call.requiredValue().unwrapped, try call.requiredValue().unwrapped]
            let pairs: Value = try interpreter.generator(of: sides[0]).zipped(
                with: interpreter.generator(of: sides[1]), labels: [])
            return sides.allSatisfy(\.mayNeverEnd) ? pairs : .array(try interpreter.values(of: pairs) ?? [])
        }
        function("repeatElement<T>(_ element: T, count: Int) -> [T]", cost: .constant) { call in
            let (element, count) = (try call.requiredValue(), try call.count("count"))
            try call.interpreter.allocate(count)
            return .array(Array(repeating: element, count: count))
        }
        function("sequence<T>(first: T, next: (T) -> T?) -> AnyIterator<T>", cost: .constant) { call in
            let (first, next) = (try call.requiredValue("first").settled, try call.requiredClosure("next"))
            // The first element waits in an array, so that `next` runs only when another is wanted.
            return GeneratedSequence(state: .array([first])) { state, interpreter in
                if case .array(let waiting, _) = state {
                    state = .wrapped(waiting[0])
                } else if let last = state.present {
                    state = try interpreter.invoke(next, with: last).asOptional
                }
                return state.present
            }.asValue
        }
        function("sequence<T, State>(state: State, next: (inout State) -> T?) -> AnyIterator<T>", cost: .constant) {
            call in
            let (state, next) = (try call.requiredValue("state").settled, try call.requiredClosure("next"))
            return GeneratedSequence(state: state) { try $1.invoke(next, mutating: &$0).present }.asValue
        }
    }
}

extension GeneratedSequence {
    fileprivate func derived(_ step: @escaping Step) -> Value {
        var sequence = GeneratedSequence(state: state, step: step)
        sequence.isLazy = isLazy
        return sequence.asValue
    }

    fileprivate func zipped(with other: GeneratedSequence, labels: [Symbol?]) -> Value {
        var pairs = GeneratedSequence(state: .tuple(Tuple([state, other.state]))) { state, interpreter in
            guard var (left, right) = state.pair else { return nil }
            try interpreter.charge(4)
            guard let first = try step(&left, interpreter), let second = try other.step(&right, interpreter) else {
                return nil
            }
            state = .tuple(Tuple([left, right]))
            return .tuple(Tuple([first, second], labels: labels))
        }
        pairs.isLazy = other.isLazy
        return pairs.asValue
    }
}

extension Call {
    fileprivate func generator(isLazy: Bool? = nil) throws -> GeneratedSequence {
        var sequence: GeneratedSequence = try interpreter.generator(of: receiver)
        sequence.isLazy = isLazy ?? sequence.isLazy
        return sequence
    }
}

extension Interpreter {
    /// Any sequence or iterator, one element at a time.
    fileprivate func generator(of value: Value) throws -> GeneratedSequence {
        if let sequence: GeneratedSequence = value.native() {
            // Each stage of a pipeline counts against the depth limit.
            var stage = GeneratedSequence(state: sequence.state) { state, interpreter in
                try interpreter.nested { try sequence.step(&state, interpreter) }
            }
            stage.isLazy = sequence.isLazy
            return stage
        }
        var (receiver, none): (Value, [Argument]) = (value, [])
        if declares("next", on: value) {
            return GeneratedSequence(state: value) { state, interpreter in
                var none: [Argument] = []
                return try interpreter.invokeMethod("next", on: &state, &none).present
            }
        }
        if declares("makeIterator", on: value) {
            return try nested { try generator(of: invokeMethod("makeIterator", on: &receiver, &none)) }
        }
        guard let elements = try sequence(value) else { throw Call.Mismatch() }
        return GeneratedSequence(state: .int(0)) { state, interpreter in
            try interpreter.charge()
            guard let index = state.asInt, index < elements.count else { return nil }
            state = .int(index + 1)
            return elements[index]
        }
    }
}

extension Value {
    /// What an optional holds. An unknown one ends a sequence too.
    fileprivate var present: Value? { isNil || isUnknown ? nil : unwrappedOnce }

    fileprivate var mayNeverEnd: Bool {
        if case .range(let range) = self { range.upper == nil } else { native(GeneratedSequence.self) != nil }
    }
}
