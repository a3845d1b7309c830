import ReflowInterpreter

extension Library {
    mutating func addOptionSet() {
        defineProtocols("OptionSet: SetAlgebra, RawRepresentable, Hashable")
        extend("OptionSet") { type in
            type.aliases("Element: Self")
            type.initializer("init(); init(_ elements: [Self])") { call in
                let list: Value = call.value() ?? .array([])
                return try call.typedOptions(list)
            }
            type.property("isEmpty: Bool") { .bool(try $0.bits(of: $0.receiver) == 0) }
            type.method("contains(_ member: Self) -> Bool") { call in
                let (own, wanted) = try call.operands()
                return .bool(own & wanted == wanted)
            }
            for (name, twin, keeps) in Self.setOperations {
                type.method("\(name)(_ other: Self) -> Self", inPlace: twin) { call in
                    let (a, b) = try call.operands()
                    return try call.options(
                        (keeps(true, false) ? a & ~b : 0) | (keeps(true, true) ? a & b : 0)
                            | (keeps(false, true) ? b & ~a : 0))
                }
            }
            for (name, label, holds) in Self.setRelations {
                type.method("\(name)(\(label): Self) -> Bool") { call in
                    let (a, b) = try call.operands()
                    return .bool(holds(a & ~b != 0, a & b != 0, b & ~a != 0))
                }
            }
            type.mutatingMethod("insert(_ member: Self) -> (inserted: Bool, memberAfterInsert: Self)") { call in
                let (own, added) = try call.operands()
                call.receiver = try call.options(own | added)
                return .tuple(
                    Tuple(
                        [.bool(own & added != added), try call.options(added)],
                        labels: ["inserted", "memberAfterInsert"]))
            }
            type.mutatingMethod("remove(_ member: Self) -> Self?; update(with: Self) -> Self?") { call in
                let (own, given) = try call.operands()
                call.receiver = try call.options(call.name == "remove" ? own & ~given : own | given)
                return .optional(own & given == 0 ? nil : try call.options(own & given))
            }
        }
    }
}

extension Call {
    fileprivate func bits(of value: Value) throws -> Int {
        let typed: Value = try interpreter.coerce(value, like: receiver)
        guard typed.declaredType != nil, let bits = try interpreter.member("rawValue", of: typed)?.asInt else {
            throw Mismatch()
        }
        return bits
    }

    /// The bits of the receiver and of the one argument.
    fileprivate mutating func operands() throws -> (Int, Int) {
        let other: Value = try requiredValue(arguments[0].label)
        return (try bits(of: receiver), try bits(of: other))
    }

    fileprivate func options(_ bits: Int) throws -> Value {
        var arguments: [Argument] = [Argument(.number(bits, Double(bits)), label: "rawValue")]
        return try interpreter.construct(interpreter.type(of: receiver), &arguments)
    }

    fileprivate func typedOptions(_ list: Value) throws -> Value {
        guard case .type(let type) = receiver, case .declared = type else { throw Mismatch() }
        return try interpreter.coerce(list, to: type)
    }
}
