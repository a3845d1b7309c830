/// Bare names: members of `self`, then statics of the types around, then globals, then the library.
extension Interpreter {
    func value(named name: Symbol, self receiver: Value, in scope: Scope) throws -> Value {
        steps &+= 1
        if !receiver.isVoid, let group = declaredMembers(name, of: receiver),
            let value = try read(group, name, of: receiver)
        {
            return value
        }
        if name.isCapitalized, let type = try type(named: name, self: receiver, in: scope) { return type }
        if let owner = enclosingType(declaring: name, in: scope), let value = try memberIfPresent(name, of: owner) {
            return value
        }
        if let group = globals(named: name, from: scope) {
            if let property = group.properties.first?.declaration { return try readUnstored(property, of: .void) }
            if !group.functions.isEmpty { return .function(Function(.global(name, scope, labels: nil))) }
        }
        if !name.isCapitalized {
            if let type = declaredType(named: name, from: scope) { return .type(type) }
            if !receiver.isVoid, let value = try nativeMember(name, of: receiver) { return value }
        }
        if let type = library.types[name] { return .type(.native(type)) }
        if let constant = library.constants[name], let value = try attempt(constant, name, on: .void) { return value }
        if library.functions[name] != nil { return .function(Function(.global(name, scope, labels: nil))) }
        if !receiver.isVoid, let value = try memberIfPresent(name, of: receiver) { return value }
        if program.index.extensions[name] != nil { return .type(.unresolved(name.text)) }
        if program.index.isModule(name, in: scope) { return .type(.module(name)) }
        return unknown(name.text)
    }

    /// Calls a bare name that is no method of `self`.
    func callGlobal(_ name: Symbol, self receiver: Value, in scope: Scope, _ arguments: inout [Argument]) throws
        -> Value
    {
        if name.isCapitalized, let type = try type(named: name, self: receiver, in: scope) {
            return try invoke(type, &arguments)
        }
        if var owner = enclosingType(declaring: name, in: scope),
            let result = try invokeMethodIfPresent(name, on: &owner, &arguments, usesHooks: false)
        {
            return result
        }
        if let group = globals(named: name, from: scope) {
            if let function = try overload(group.functions, arguments, isStrict: library.functions[name] != nil) {
                return try run(function.body.code(in: program), arguments: &arguments)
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
            return try invokeNearest(of: methods, name, on: &none, arguments) ?? mismatch(name.text, arguments)
        }
        if !name.isCapitalized {
            if let type = declaredType(named: name, from: scope) { return try construct(type, &arguments) }
            var receiver: Value = receiver
            if !receiver.isVoid, program.globals[name] == nil, lineage(of: receiver).type == nil,
                let result = try invokeMethodIfPresent(name, on: &receiver, &arguments)
            {
                return result
            }
        }
        if program.index.extensions[name] != nil { return try construct(.unresolved(name.text), &arguments) }
        let isDeclared: Bool = globals(named: name, from: scope) != nil || declaredMembers(name, of: receiver) != nil
        return isDeclared ? mismatch(name.text, arguments) : unknown(name.text)
    }

    /// The innermost type around a scope that has a static member of this name.
    func enclosingType(declaring name: Symbol, in scope: Scope) -> Value? {
        var current: Scope? = scope.typeScope
        while let inner = current, let type = owner(of: inner) {
            if lineage(of: type).statics[name] != nil { return .type(type) }
            if case .declared(let declared) = type {
                current = declared.declaration.inner.parent?.typeScope
            } else {
                current = nil
            }
        }
        return nil
    }

    /// `Self`, a generic parameter of the enclosing type, or a declared type.
    private func type(named name: Symbol, self receiver: Value, in scope: Scope) throws -> Value? {
        if name == .selfType {
            if case .type = receiver { return receiver }
            return .type(receiver.isVoid ? selfType(in: scope) ?? .unresolved("Self") : type(of: receiver))
        }
        if scope.declaresGeneric(name) || receiver.declaredType?.declaration.inner.generics.contains(name) == true {
            return try genericArgument(name, of: receiver)
        }
        guard let type = declaredType(named: name, from: scope) else { return nil }
        warnIfDoubtful(type: name, from: scope)
        return .type(type)
    }

    /// Instances do not carry their generic arguments, so one is read off a stored property.
    private func genericArgument(_ name: Symbol, of receiver: Value) throws -> Value {
        for property in receiver.declaredType?.storedProperties ?? [] {
            guard let written = property.type, written.mentions(name),
                let value = try memberIfPresent(property.name, of: receiver),
                let type = infer(name, from: value, as: written)
            else { continue }
            return .type(type)
        }
        return .implicit(MemberChain([], at: position))
    }

    /// What a generic parameter must be, for a value to have a written type.
    func infer(_ generic: Symbol, from value: Value, as written: TypeName) -> RuntimeType? {
        switch (written.shape, value) {
        case (_, .implicit), (_, .unknown), (_, .null): nil
        case (.named(let path, _), _) where path == [generic]: type(of: value)
        case (.metatype(let base), .type(let type)) where base.path == [generic]: type
        case (.optional(let wrapped), _): infer(generic, from: value.unwrapped, as: wrapped)
        case (.array(let element), .array(let values, _)):
            values.first.flatMap { infer(generic, from: $0, as: element) }
        default: nil
        }
    }
}
