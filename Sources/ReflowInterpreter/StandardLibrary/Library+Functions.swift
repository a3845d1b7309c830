extension Library {
    private static let outputCap: Int = 1 << 20

    mutating func addFunctions() {
        for (name, isDebug) in [("print", false), ("debugPrint", true), ("dump", true)] as [(Symbol, Bool)] {
            function(name) { call in
                let interpreter: Interpreter = call.interpreter
                let separator: String = try call.optional("separator") ?? " "
                let terminator: String = try call.optional("terminator") ?? "\n"
                let parts: [String] = try call.leftovers.map {
                    isDebug ? try interpreter.debugDescribe($0.value) : try interpreter.describe($0.value)
                }
                try interpreter.allocate(parts.reduce(0) { $0 + $1.utf8.count + separator.utf8.count }, bytesEach: 1)
                if interpreter.output.utf8.count < Self.outputCap {
                    interpreter.output += parts.joined(separator: separator) + terminator
                }
                return .void
            }
        }
        for name in ["fatalError", "preconditionFailure", "assertionFailure"] as [Symbol] {
            function(name) { throw $0.interpreter.trap("\(name): \(try $0.optional() ?? "no message")") }
        }
        for name in ["precondition", "assert"] as [Symbol] {
            function(name) { call in
                guard try call.optional() == false else { return .void }
                throw call.interpreter.trap("\(name) failed: \(try call.optional() ?? "no message")")
            }
        }
        for (name, wantsLeast) in [("min", true), ("max", false)] as [(Symbol, Bool)] {
            function(name) { call in
                var values: [Value] = call.arguments.map(\.value.unwrapped)
                guard values.count > 1, !values.contains(where: \.isUnknown) else { throw Call.Mismatch() }
                try call.interpreter.unify(&values)
                if values.contains(where: { $0.asInt == nil && $0.asDouble != nil }) {
                    values = values.map { $0.asDouble.map(Value.double) ?? $0 }
                }
                return try values.dropFirst().reduce(values[0]) { (best: Value, next: Value) in
                    try call.interpreter.isLess(next, best) == wantsLeast ? next : best
                }
            }
        }
        function("swap") { call in
            guard call.arguments.count == 2 else { throw Call.Mismatch() }
            call.arguments.swapAt(0, 1)
            return .void
        }
        function("type") { .type($0.interpreter.type(of: try $0.requiredValue("of"))) }
        for name in ["withExtendedLifetime", "autoreleasepool"] as [Symbol] {
            function(name) { try $0.interpreter.invoke(try $0.requiredClosure()) }
        }
        addSequenceFunctions()
    }

    private mutating func addSequenceFunctions() {
        function("zip") { call in
            let interpreter: Interpreter = call.interpreter
            let sides: [Value] = [try call.requiredValue(), try call.requiredValue()]
            // One side may be endless, so the other says how much of it is needed.
            let finite: [ValueSequence?] = try sides.map {
                $0.native(GeneratedSequence.self) == nil ? try interpreter.sequence($0.unwrapped) : nil
            }
            guard let count = finite.compactMap({ $0?.count }).min() else { throw Call.Mismatch() }
            try interpreter.allocate(min(count, Int.max / 128) * 4)
            let columns: [[Value]] = try zip(sides, finite).map {
                try $1.map { Array($0.prefix(count)) } ?? interpreter.prefix(count, of: $0)
            }
            return .array(zip(columns[0], columns[1]).map { .tuple(Tuple([$0, $1])) })
        }
        function("repeatElement") { call in
            let element: Value = try call.requiredValue()
            let count: Int = try call.checkedCount(try call.required("count"))
            try call.interpreter.allocate(count)
            return .array(Array(repeating: element, count: count))
        }
        function("stride") { call in
            let isClosed: Bool = call.has("through")
            let bounds: [Value] = [
                try call.requiredValue("from"), try call.requiredValue(isClosed ? "through" : "to"),
                try call.requiredValue("by"),
            ]
            let numbers: [Double] = try bounds.compactMap { try Double.convert($0, in: call.interpreter) }
            guard numbers.count == 3 else { throw Call.Mismatch() }
            guard numbers[2] != 0 else { throw call.interpreter.trap("a stride must not be zero") }
            let span: Double = (numbers[1] - numbers[0]) / numbers[2]
            let count: Int = span >= 0 ? Int(min(span, 1e15)) + 2 : 0
            try call.interpreter.allocate(count)
            let isWhole: Bool = bounds.allSatisfy { $0.asInt != nil }
            let isLoose: Bool = bounds.allSatisfy(\.isNumberLiteral)
            var elements: [Value] = []
            for index in 0..<count {
                let next: Double = numbers[0].addingProduct(Double(index), numbers[2])
                guard (next == numbers[1] && isClosed) || (numbers[2] > 0 ? next < numbers[1] : next > numbers[1])
                else { break }
                let whole: Int = (bounds[0].asInt ?? 0) &+ index &* (bounds[2].asInt ?? 0)
                elements.append(isLoose ? .number(whole, next) : isWhole ? .int(whole) : .double(next))
            }
            return .array(elements)
        }
        function("sequence") { call in
            let first: Value? = call.value("first")
            let state: Value = try (first ?? call.requiredValue("state")).settled
            let next: Function = try call.requiredClosure("next")
            let generated: GeneratedSequence = GeneratedSequence(state: first == nil ? state : .array([state])) {
                state, interpreter in
                guard first == nil else {
                    // The first element waits in an array, so that `next` runs only when another is wanted.
                    if case .array(let waiting, _) = state, let only = waiting.first {
                        state = .wrapped(only)
                    } else if !state.isNil {
                        state = try interpreter.invoke(next, with: state.unwrappedOnce).asOptional
                    }
                    return state.isNil ? nil : state.unwrappedOnce
                }
                var arguments: [Argument] = [Argument(state)]
                arguments[0].isInout = true
                let element: Value = try interpreter.invoke(next, &arguments)
                state = arguments[0].value
                return element.isNil ? nil : element.unwrappedOnce
            }
            return generated.asValue
        }
    }
}
