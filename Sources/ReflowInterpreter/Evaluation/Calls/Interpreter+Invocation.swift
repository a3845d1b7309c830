/// Calling values and methods.
extension Interpreter {
    func invoke(_ callee: Value, _ arguments: inout [Argument]) throws -> Value {
        switch callee {
        case .function(let function): return try invoke(function, &arguments)
        case .type(let type): return try construct(type, &arguments)
        case .wrapped(let inner): return try invoke(inner, &arguments)
        case .unknown: return callee
        case .keyPath(let path): return try follow(path.steps[...], from: arguments.first?.value ?? .void)
        case .implicit(let chain):
            guard case .member(let name) = chain.steps.last else {
                return .implicit(
                    try extend(chain, by: .call(chain.steps.isEmpty ? .initializer : .callAsFunction, arguments)))
            }
            try charge(arguments.count * 2 + 4)
            return .implicit(MemberChain(chain.steps.dropLast() + [.call(name, arguments)], at: chain.position))
        default:
            var receiver: Value = callee
            return try invokeMethod(.callAsFunction, on: &receiver, &arguments)
        }
    }

    /// Calls a closure from library code. Unlike `call`, it keeps optionals and lets thrown errors pass.
    package func invoke(_ function: Function, with values: Value...) throws -> Value {
        var arguments: [Argument] = values.map { Argument($0) }
        return try invoke(function, &arguments)
    }

    package func invoke(_ function: Function) throws -> Value {
        var arguments: [Argument] = []
        return try invoke(function, &arguments)
    }

    func invoke(_ function: Function, _ arguments: inout [Argument], builder: Builder? = nil) throws -> Value {
        guard case .function(let parameters, let result) = function.type?.shape else {
            return try invoke(function.body, &arguments, builder: function.builder ?? builder)
        }
        if parameters.count == arguments.count {
            for index in arguments.indices {
                arguments[index].value = try coerce(arguments[index].value, to: parameters[index])
            }
        }
        return try coerce(try invoke(function.body, &arguments, builder: function.builder ?? builder), to: result)
    }

    func invokeMethod(_ name: Symbol, on receiver: inout Value, _ arguments: inout [Argument]) throws -> Value {
        if let result = try invokeMethodIfPresent(name, on: &receiver, &arguments) { return result }
        if receiver.isUnknown { return receiver }
        // A protocol that is not loaded may give the type any method, so the value is as good as unknown.
        if let type = receiver.declaredType, declaredMembers(name, of: receiver) == nil, inheritsFromUnknown(type) {
            var standIn: Value = .unknown(Unknown(name: type.name, position: position))
            if let result = try invokeMethodIfPresent(name, on: &standIn, &arguments) { return result }
        }
        let (lineage, isStatic): (Lineage, Bool) = side(of: receiver.unwrapped)
        let exists: Bool =
            declaredMembers(name, of: receiver.unwrapped) != nil
            || lineage.nativeMethod(name, isStatic: isStatic) != nil
        return exists ? mismatch(name.text, arguments) : missing(name, on: receiver)
    }

    func invokeMethodIfPresent(
        _ name: Symbol, on receiver: inout Value, _ arguments: inout [Argument], usesHooks: Bool = true
    ) throws -> Value? {
        switch receiver {
        case .implicit(let chain): return .implicit(try extend(chain, by: .call(name, arguments)))
        case .type(let type) where name == .initializer: return try constructIfPossible(type, &arguments)
        default: break
        }
        let (lineage, isStatic): (Lineage, Bool) = side(of: receiver)
        if let group = isStatic ? lineage.statics[name] : lineage.members[name],
            let result = try invoke(group, name, of: lineage, isStatic: isStatic, on: &receiver, &arguments)
        {
            return result
        }
        if let result = try invokeNative(name, of: lineage, isStatic: isStatic, on: &receiver, &arguments) {
            return result
        }
        switch receiver {
        case .wrapped(var inner):
            receiver = .void
            defer { receiver = .wrapped(inner) }
            return try invokeMethodIfPresent(name, on: &inner, &arguments, usesHooks: usesHooks)
        case .number(_, let reading):
            var double: Value = .double(reading)
            return try invokeMethodIfPresent(name, on: &double, &arguments, usesHooks: usesHooks)
        case .tuple(let tuple): return try tuple.index(of: name).map { try invoke(tuple.elements[$0], &arguments) }
        case .type(let type):
            if name.isCapitalized, let nested = nestedType(name, in: type) { return try construct(nested, &arguments) }
            if let module = type.moduleName {
                if let found = self.type(named: name, inModule: module) { return try construct(found, &arguments) }
                return try callGlobal(name, self: .void, in: scope(of: name, inModule: module), &arguments)
            }
            if var other = namesake(of: type).map(Value.type),
                let result = try invokeMethodIfPresent(name, on: &other, &arguments)
            {
                return result
            }
        case .unknown: return nil
        default: break
        }
        guard usesHooks else { return nil }
        if let result = try invokeNearest(
            of: lineage.nativeMethods(name, isStatic: isStatic), name, on: &receiver, arguments)
        {
            return result
        }
        if lineage.nativeMethod(name, isStatic: isStatic) == nil, let value = try nativeMember(name, of: receiver) {
            return try invoke(value, &arguments)
        }
        if let key = dynamicArguments(for: name, of: receiver) {
            return try invoke(try index(receiver, key), &arguments)
        }
        return try askHooks(of: lineage, isStatic: isStatic, name, on: &receiver, &arguments)
    }

    /// The result of a call whose arguments fit nothing. An unknown argument has had its warning already.
    func mismatch(_ name: String, _ arguments: [Argument]) -> Value {
        if let cause = arguments.first(where: { $0.value.unwrapped.isUnknown }) { return cause.value.unwrapped }
        let labels: String = arguments.prefix(12).map { "\($0.label ?? "_"):" }.joined()
        return unknown(name, "cannot call '\(name)(\(labels))' with these arguments")
    }

    private func invoke(_ body: Function.Body, _ arguments: inout [Argument], builder: Builder?) throws -> Value {
        switch body {
        case .closure(let code, let captures):
            var none: Value = .void
            if !code.isClosure, match(code.parameters, arguments) == nil {
                Self.relabel(&arguments, code.parameters.map(\.label))
            }
            return try run(code, self: &none, arguments: &arguments, captures: captures, builder: builder)
        case .member(let name, var receiver, let labels):
            for labels in labels.map({ [$0] }) ?? labelChoices(name, of: receiver, count: arguments.count) {
                Self.relabel(&arguments, labels)
                if let result = try invokeMethodIfPresent(name, on: &receiver, &arguments) { return result }
            }
            return mismatch(name.text, arguments)
        case .global(let name, let scope, let labels):
            let declared: FunctionDeclaration? = program.globals[name]?.functions.first {
                $0.parameters.count == arguments.count
            }
            Self.relabel(&arguments, labels ?? declared?.parameters.map(\.label) ?? [])
            return try callGlobal(name, self: .void, in: scope, &arguments)
        case .operation(let operation):
            if arguments.count == 2 { return try apply(operation, arguments[0].value, arguments[1].value) }
            guard case .tuple(let pair) = arguments.first?.value, pair.elements.count == 2 else {
                return try apply(operation, arguments.first?.value ?? .void)
            }
            return try apply(operation, pair.elements[0], pair.elements[1])
        case .native(let function):
            var none: Value = .void
            return try attempt(
                NativeMembers.Method(body: function, isMutating: false), .callAsFunction, on: &none, &arguments)
                ?? mismatch("a function", arguments)
        }
    }

    private func invoke(
        _ group: MemberGroup, _ name: Symbol, of lineage: Lineage, isStatic: Bool, on receiver: inout Value,
        _ arguments: inout [Argument]
    ) throws -> Value? {
        if let declaration = group.enumCase, let type = lineage.type,
            let ranges = match(declaration.parameters, arguments)
        {
            var none: [Int] = []
            let payload: [Value] = try zip(declaration.parameters, ranges).map {
                try bind($0, to: $1, of: &arguments, self: receiver, movedOut: &none)
            }
            try charge(payload.count + 3)
            return .enumCase(EnumCase(type: type, declaration: declaration, payload: payload))
        }
        if !group.functions.isEmpty {
            let hasRival: Bool = lineage.nativeMethod(name, isStatic: isStatic) != nil || library.functions[name] != nil
            if let function = try overload(group.functions, arguments, on: receiver, isStrict: hasRival) {
                return try run(function.body.code(in: program), self: &receiver, arguments: &arguments)
            }
        }
        guard let property = property(in: group, of: receiver) else { return nil }
        let value: Value = try read(property, of: receiver)
        switch value.unwrapped {
        case .function, .type, .unknown, .keyPath: break
        default:
            let callable: Lineage = self.lineage(of: value.unwrapped)
            guard
                callable.members[.callAsFunction] != nil
                    || callable.nativeMethod(.callAsFunction, isStatic: false) != nil
            else { return nil }
        }
        return try invoke(value, &arguments)
    }

    private func inheritsFromUnknown(_ type: DeclaredType) -> Bool {
        type.ancestors.contains { if case .library(let name) = $0 { library.types[name] == nil } else { false } }
    }

    /// The labels that a method named without any might want.
    private func labelChoices(_ name: Symbol, of receiver: Value, count: Int) -> [[Symbol?]] {
        let group: MemberGroup? = declaredMembers(name, of: receiver)
        var lists: [[Parameter]] = (group?.functions ?? []).map(\.parameters) + [group?.enumCase?.parameters ?? []]
        if name == .initializer { lists.append(side(of: receiver).lineage.memberwise) }
        let fitting: [[Symbol?]] = lists.filter { $0.count >= count }.map { $0.map(\.label) }
        return fitting + [[]] + (name == .initializer && count == 1 ? [["rawValue"], ["describing"], ["string"]] : [])
    }

    private static func relabel(_ arguments: inout [Argument], _ labels: [Symbol?]) {
        if arguments.count == 1, labels.count > 1, case .tuple(let tuple) = arguments[0].value,
            tuple.elements.count == labels.count
        {
            arguments = tuple.elements.map { Argument($0) }
        }
        for index in arguments.indices { arguments[index].label = index < labels.count ? labels[index] : nil }
    }

}
