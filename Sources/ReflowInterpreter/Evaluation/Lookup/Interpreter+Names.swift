/// Bare names: members of `self`, then statics of the types around, then globals, then the library.
extension Interpreter {
    func value(named name: Symbol, self receiver: Value, in scope: LexicalScope) throws -> Value {
        steps &+= 1
        if !receiver.isVoid, let group = declaredMembers(name, of: receiver),
            let value = try read(group, name, of: receiver)
        {
            return value
        }
        if name.isCapitalized, let type = type(named: name, self: receiver, in: scope) { return type }
        if let owner = enclosingType(declaring: name, in: scope), let value = try memberIfPresent(name, of: owner) {
            return value
        }
        if let group = globals(named: name, from: scope) {
            if let property = group.properties.first?.declaration { return try readUnstored(property, of: .void) }
            if !group.functions.isEmpty { return .function(Function(.global(name, scope, labels: nil))) }
        }
        if !name.isCapitalized {
            if let type = resolver.declaredType(named: name, from: scope) { return .type(type) }
            if !receiver.isVoid, let value = try nativeMember(name, of: receiver) { return value }
        }
        if name == "Void" { return .type(.void) }
        if let type = library.types[name] { return .type(.native(type)) }
        if let constant = library.constants[name], let value = try attempt(constant, name, on: .void) { return value }
        if library.functions[name] != nil { return .function(Function(.global(name, scope, labels: nil))) }
        if !receiver.isVoid, let value = try memberIfPresent(name, of: receiver) { return value }
        if program.index.extensions[name] != nil { return .type(.unresolved(name.text)) }
        if program.index.isModule(name, in: scope) { return .type(.module(name)) }
        return unknown(name.text)
    }

    /// Calls a bare name that is no method of `self`.
    func callGlobal(_ name: Symbol, self receiver: Value, in scope: LexicalScope, _ arguments: inout [Argument]) throws
        -> Value
    {
        if name.isCapitalized, let type = type(named: name, self: receiver, in: scope, isCalled: true) {
            return try invoke(type, &arguments)
        }
        if var owner = enclosingType(declaring: name, in: scope),
            let result = try invokeMethodIfPresent(name, on: &owner, &arguments, usesHooks: false)
        {
            return result
        }
        if let group = globals(named: name, from: scope) {
            if let function = try overload(
                group.functions, arguments, by: library.functions[name] != nil ? .certain : .labels)
            {
                return try run(function, arguments: &arguments)
            }
            if let property = group.properties.first?.declaration {
                return try invoke(try readUnstored(property, of: .void), &arguments)
            }
        }
        if let type = library.types[name] { return try construct(.native(type), &arguments) }
        if let methods = library.functions[name] {
            var none: Value = .void
            for method in methods {
                if let result = try attempt(method, name, on: &none, &arguments) { return result }
            }
            if let function = try overload(
                globals(named: name, from: scope)?.functions ?? [], arguments, by: .plausible)
            {
                return try run(function, arguments: &arguments)
            }
            return try invokeNearest(of: methods, name, on: &none, arguments) ?? mismatch(name.text, arguments)
        }
        if !name.isCapitalized {
            if let type = resolver.declaredType(named: name, from: scope) { return try construct(type, &arguments) }
            var receiver: Value = receiver
            if !receiver.isVoid, program.globals[name] == nil, memberTable(of: receiver).type == nil,
                let result = try invokeMethodIfPresent(name, on: &receiver, &arguments)
            {
                return result
            }
        }
        if program.index.extensions[name] != nil { return try construct(.unresolved(name.text), &arguments) }
        let isDeclared: Bool = globals(named: name, from: scope) != nil || declaredMembers(name, of: receiver) != nil
        return isDeclared
            ? mismatch(name.text, arguments)
            : skipping(unknown(name.text), arguments, isInitializer: name.isCapitalized)
    }

    /// The innermost type around a scope that has a static member of this name.
    func enclosingType(declaring name: Symbol, in scope: LexicalScope) -> Value? {
        var current: LexicalScope? = scope.typeScope
        while let inner = current, let type = resolver.owner(of: inner) {
            if memberTable(of: type).statics[name] != nil {
                // Its generic arguments are those of the running call.
                return .type(resolver.substitute(resolver.inheritingGenerics(type, from: scope), in: generics))
            }
            // An extension of a nested type does not see the type around that.
            current = inner.parent?.typeScope
        }
        return nil
    }

    /// `Self`, a generic parameter, or a declared type.
    private func type(named name: Symbol, self receiver: Value, in scope: LexicalScope, isCalled: Bool = false)
        -> Value?
    {
        if name == .selfType,
            let own = generics.selfType ?? selfType(of: receiver.settled) ?? resolver.selfType(in: scope)
        {
            return .type(own)
        }
        if resolver.generics(in: scope).contains(name) {
            let type: RuntimeType = resolver.substitute(.parameter(GenericParameter(name, in: scope)), in: generics)
            // One that nothing has told stays an empty chain, so that `T.zero` waits for the type that it meets.
            return type.isDependent ? .implicit(MemberChain([], at: position)) : .type(type)
        }
        guard let found = resolver.declaredType(named: name, from: scope) else {
            let isInherited: Bool =
                library.types[name] == nil && program.globals[name] == nil && receiver.declaredType != nil
            return isInherited ? generics.selfType.flatMap { nestedType(name, in: $0) }.map(Value.type) : nil
        }
        warnIfDoubtful(type: name, from: scope)
        // A bare name makes whichever specialization its arguments call for.
        if isCalled, case .declared(let type) = found, type.declaration.name == name {
            return .type(resolver.substitute(.declared(type.withoutOwnArguments), in: generics))
        }
        return .type(resolver.substitute(found, in: generics))
    }
}
