/// Expressions that may have no value: optionals, `try?` and casts.
extension Interpreter {
    func evaluateOptionals(_ expression: Expression, _ frame: inout Frame) throws -> Value {
        switch expression.kind {
        case .coalesce(let left, let right):
            let value: Value = try evaluate(left, &frame)
            if !value.isNil && !value.isUnknown { return value.unwrappedOnce }
            let fallback: Value = try evaluate(right, &frame)
            guard fallback.isLoose, case .local(_, let type?) = left.kind else { return fallback }
            return try coerce(fallback, to: type.nonOptional)
        case .chain(let inner):
            do { return try evaluate(inner, &frame).asOptional } catch is NilInChain { return .null }
        case .unwrap(let base):
            let value: Value = try evaluate(base, &frame)
            if value.isNil { throw NilInChain() }
            return value.unwrappedOnce
        case .force(let base):
            let value: Value = try evaluate(base, &frame)
            position = expression.position
            return try force(value)
        case .attempt(let inner, let isForced):
            do {
                let value: Value = try evaluate(inner, &frame)
                return isForced ? value : value.asOptional
            } catch let error as ThrownError {
                guard isForced else { return .null }
                throw RuntimeError(.trap, "'try!' met an error: \(try describe(error.value))", at: expression.position)
            }
        case .cast(let inner, let name, let kind):
            let value: Value = try evaluate(inner, &frame)
            position = expression.position
            return try cast(value, to: name, kind, frame)
        default: return .void
        }
    }

    private func cast(_ value: Value, to name: TypeName, _ kind: Expression.Cast, _ frame: borrowing Frame) throws
        -> Value
    {
        if kind == .coerce { return try coerce(value, to: name) }
        if value.isUnknown { return value }
        let type: RuntimeType = resolve(name, in: frame)
        let succeeds: Bool = isInstance(value, of: type)
        if kind == .test { return .bool(succeeds) }
        if succeeds { return kind == .conditional ? .wrapped(value.unwrapped.settled) : value.unwrapped.settled }
        if kind == .conditional { return .null }
        if type.isUnresolved { return value.unwrapped }
        throw trap("could not cast \(self.type(of: value).name) to \(name.text)")
    }

    /// Like `resolve`, but it knows the running function's generic arguments.
    func resolve(_ name: TypeName, in frame: borrowing Frame) -> RuntimeType {
        if case .named(let path, _) = name.shape, path.count == 1,
            let index = frame.code.signature.generics.firstIndex(of: path[0]),
            case .type(let type) = frame.slots[frame.code.layout.generics[index]]
        {
            return type
        }
        return resolve(name)
    }
}
