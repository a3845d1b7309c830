import ReflowInterpreter

extension ViewProperty {
    /// Evaluates what was typed, and checks that the property can hold it.
    func value(
        of expression: LooseExpression, path: [Symbol], named name: String,
        in interpreter: Interpreter
    ) throws -> Value {
        let old: Value = try read(path: path, in: interpreter)
        var declaration: StoredProperty? = self.declaration
        if let last = path.last {
            let holder: Value = try read(path: path.dropLast(), in: interpreter)
            declaration = holder.declaredType?.storedProperties.first { $0.name == last }
        }
        let typed: Value = try interpreter.evaluate(expression, self: .record(instances[0]))
        let declared: RuntimeType? = declaration.flatMap { interpreter.type(of: $0) }
        let value: Value =
            try declared.map { try interpreter.coerce(typed, to: $0) } ?? interpreter.coerce(typed, like: old)
        if let problem = interpreter.warnings.first { throw StageError(.usage, problem.message) }
        let wanted: String? = Self.expectedType(declared, old: old, in: interpreter)
        let fits: Bool =
            value.isNil
            ? old.isNil || declaration?.type?.isOptional == true
            : wanted.map {
                Self.typeName(of: value, in: interpreter) == $0 || interpreter.conforms(value, to: Symbol($0))
            } ?? true
        guard fits else {
            throw StageError(
                .usage, "\(name) is of type \(wanted ?? declared?.name ?? "?"), and \(expression.text) is not")
        }
        return value
    }

    /// The name that a new value's type must have; nil when that cannot be told.
    private static func expectedType(_ declared: RuntimeType?, old: Value, in interpreter: Interpreter) -> String? {
        switch old {
        case .null, .unknown, .implicit:
            guard case .optional(let wrapped) = declared else { return nil }
            if case .declared(let type) = wrapped, type.kind != .protocolType { return type.name }
            return ["Int", "String", "Bool", "Double"].first { $0 == wrapped.name }
        case .record, .object, .enumCase:
            if case .declared(let type) = declared { return type.name }
            return typeName(of: old, in: interpreter)
        case .native: return interpreter.conforms(old, to: "View") ? "View" : typeName(of: old, in: interpreter)
        default: return typeName(of: old, in: interpreter)
        }
    }

    static func typeName(of value: Value, in interpreter: Interpreter) -> String {
        if case .implicit(let chain) = value.unwrapped { return chain.text }
        return String(interpreter.type(of: value.unwrapped).name.prefix { $0 != "<" })
    }

}
