import ReflowInterpreter

/// The static members of `_Model`, which take values apart as the packages' macros and runtime tricks do.
enum Reflection {
    private static let action: LooseExpression? = try? LooseExpression("Action.self")

    static func declareKeyPaths(_ type: inout NativeMembers) {
        // One key path for each member or subscript. `\.$sheet` leads where `\.sheet` does.
        type.staticMethod("steps") { call in
            guard case .keyPath(let path) = call.value() else { return .null }
            let steps: [MemberChain.Step] = path.steps.compactMap { step in
                switch step {
                case .optional: nil
                case .member(let name) where name.text.hasPrefix("$"): .member(Symbol(String(name.text.dropFirst())))
                default: step
                }
            }
            return .array(steps.map { .keyPath(MemberChain([$0], at: path.position)) })
        }
        type.staticMethod("name") { call in
            guard case .keyPath(let path) = call.value(), !path.steps.isEmpty else { return .string("") }
            return .string(String(path.text.dropFirst(path.firstName == nil ? 0 : 1)))
        }
        type.staticMethod("index") { call in
            guard case .keyPath(let path) = call.value(), case .index(let arguments) = path.steps.first else {
                return .null
            }
            return arguments.first?.value ?? .null
        }
    }

    static func declareCases(_ type: inout NativeMembers) {
        type.staticMethod("caseName") { call in .optional(parts(of: call.value())?.name.map { .string($0.text) }) }
        type.staticMethod("payload") { call in .array(parts(of: call.value())?.payload ?? []) }
        // With `like:`, the case is of that value's enum. Otherwise it waits to meet one.
        type.staticMethod("makeCase") { call in
            guard let name = call.value()?.asString, case .array(let payload, _) = call.value() else {
                throw Call.Mismatch()
            }
            let step: MemberChain.Step =
                payload.isEmpty ? .member(Symbol(name)) : .call(Symbol(name), payload.map { Argument($0) })
            let chain = Value.implicit(MemberChain([step], at: call.position))
            guard let enumeration = call.value("like")?.declaredType else { return chain }
            return try resolve(chain, as: enumeration, in: call.interpreter)
        }
        type.staticMethod("action") { call in
            guard let action = call.value(), let state = call.value("beside") else { throw Call.Mismatch() }
            guard case .implicit = action, let type = try actionType(beside: state, in: call.interpreter) else {
                return action
            }
            return try resolve(action, as: type, in: call.interpreter)
        }
        type.staticMethod("hasAction") { call in
            guard let name = call.value()?.asString, let state = call.value("beside") else { throw Call.Mismatch() }
            return .bool(try actionType(beside: state, in: call.interpreter)?.caseNames.contains(Symbol(name)) ?? true)
        }
    }

    static func declareTypes(_ type: inout NativeMembers) {
        // Tells namesakes apart, as private keys often are.
        type.staticMethod("key") { call in
            guard let value = call.value() else { throw Call.Mismatch() }
            if case .type(.declared(let type)) = value { return .string("\(type.key)") }
            return .string("\(value.declaredType?.key ?? 0) \(try call.interpreter.describe(value))")
        }
        type.staticMethod("declares") { call in
            guard let name = call.value()?.asString, let value = call.value("on") else { throw Call.Mismatch() }
            return .bool(call.interpreter.declares(Symbol(name), on: value))
        }
        type.staticMethod("wrapper") { call in
            guard let name = call.value()?.asString, let value = call.value("of") else { throw Call.Mismatch() }
            return try call.interpreter.member(Symbol("_" + name), of: value) ?? .null
        }
        // A loose value as a type that another value's type declares, such as a reducer's `State`.
        type.staticMethod("typed") { call in
            guard let value = call.value(), let name = call.value("as")?.asString, let owner = call.value("of") else {
                throw Call.Mismatch()
            }
            guard case .implicit = value, let outer = owner.declaredType,
                case .type(let type) = try call.interpreter.member(Symbol(name), of: .type(.declared(outer)))
            else { return value }
            return try call.interpreter.coerce(value, to: type)
        }
        // A body that makes a store must not run again, and make another, when a package's own tables change.
        type.staticMethod("unobserved") { call in
            let (work, interpreter) = (try call.requiredClosure(), call.interpreter)
            var (value, recording) = try interpreter.record { try interpreter.invoke(work) }
            recording.reads = []
            interpreter.replay(recording)
            return value
        }
        type.staticMethod("items") { call in .array(items(of: call.value() ?? .null)) }
    }

    /// A feature declares its `Action` beside its `State`.
    private static func actionType(beside state: Value, in interpreter: Interpreter) throws -> DeclaredType? {
        guard state.declaredType != nil, let action,
            case .type(.declared(let type)) = try interpreter.silently({ try interpreter.evaluate(action, self: state) }
            )
        else { return nil }
        return type
    }

    private static func parts(of value: Value?) -> (name: Symbol?, payload: [Value])? {
        switch value?.unwrapped {
        case .enumCase(let value): (value.name, value.payload)
        case .implicit(let chain): (chain.firstName, chain.firstArguments.map(\.value))
        default: nil
        }
    }

    /// A case path knows no labels, so the case is called as a function, which needs none.
    private static func resolve(_ value: Value, as type: DeclaredType, in interpreter: Interpreter) throws -> Value {
        guard case .implicit(let chain) = value, let name = chain.firstName, type.caseNames.contains(name),
            !chain.firstArguments.isEmpty, chain.firstArguments.allSatisfy({ $0.label == nil }),
            let maker = try interpreter.member(name, of: .type(.declared(type)))
        else { return try interpreter.coerce(value, to: RuntimeType.declared(type)) }
        return try interpreter.call(maker, chain.firstArguments.map(\.value))
    }

    /// What the statements of a builder made.
    private static func items(of value: Value) -> [Value] {
        switch value.unwrapped {
        case .built(let block): block.items.flatMap { items(of: $0.value) }
        case .null, .void: []
        case let item: [item]
        }
    }
}
