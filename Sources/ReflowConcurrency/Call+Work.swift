import ReflowInterpreter

extension Call {
    func origin(_ name: Symbol) -> WorkOrigin { WorkOrigin(name, at: position) }

    /// A span of time, as a number, a `Duration` or a `DispatchTimeInterval`.
    mutating func seconds(_ label: Symbol? = nil) throws -> Double { try (required(label) as Delay).seconds }

    /// A generic argument of the type that is being made.
    func typeArgument(_ index: Int) -> RuntimeType? {
        guard case .type(.generic(_, let arguments)) = receiver, index < arguments.count else { return nil }
        return arguments[index]
    }

    /// A `Result`, as what it holds or throws.
    mutating func result(_ label: Symbol? = nil) throws -> WorkResult {
        let (name, payload) = try requiredValue(label).unwrapped.namedCase
        let value: Value = payload.first ?? .void
        return name == "failure" ? failure(value) : .success(value)
    }

    func failure(_ error: Value) -> WorkResult { .failure(ThrownError(value: error.unwrapped, position: position)) }

    /// The method that `selector:` names on a target, which takes the sender or nothing.
    mutating func selector(on label: Symbol?) throws -> @Sendable (Value, Interpreter) throws -> Void {
        let (target, name): (Value, String) = try (requiredValue(label), required("selector"))
        return { sender, interpreter in
            guard try interpreter.callMethod(Symbol(name), on: target) == nil else { return }
            guard let method = try interpreter.member(Symbol(name), of: target) else {
                return interpreter.warn("no method '\(name)' is known for this selector")
            }
            _ = try interpreter.call(method, [sender])
        }
    }

    var cancellation: WorkResult { failure(Value(CancellationValue())) }
}

extension Value {
    /// The name and payload of a library enum's case, whether or not it has met its type.
    var namedCase: (name: Symbol?, payload: [Value]) {
        if case .implicit(let chain) = self { return (chain.firstName, chain.firstArguments.map(\.value)) }
        let known: (any NativeCase)? = native()
        return (known?.caseName, known?.payload ?? [])
    }

    /// Whether it ends a sequence. An unknown one is empty.
    var isEnd: Bool { isNil || isUnknown }
}

extension Interpreter {
    func typed(_ value: Value, as type: RuntimeType?) throws -> Value {
        try type.map { try coerce(value, to: $0) } ?? value
    }

    func resultValue(_ result: WorkResult) throws -> Value {
        let step: MemberChain.Step =
            switch result {
            case .success(let value): .call("success", [Argument(value)])
            case .failure(let error): .call("failure", [Argument(error.value)])
            }
        let chain = MemberChain([step], at: position)
        return try resolve(chain, as: "Result") ?? .implicit(chain)
    }

    func passes(_ test: Function, _ value: Value) throws -> Bool { try invoke(test, with: value).asBool == true }

    /// `Date.now`.
    package func currentDate() throws -> Value {
        try resolve(MemberChain([.member("now")], at: .nowhere), as: "Date") ?? .null
    }
}
