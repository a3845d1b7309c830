/// Finding the member that a name means on a value.
extension Interpreter {
    func requireMember(_ name: Symbol, of receiver: Value) throws -> Value {
        if let value = try memberIfPresent(name, of: receiver) { return value }
        return missing(name, on: receiver)
    }

    func missing(_ name: Symbol, on receiver: Value) -> Value {
        if receiver.unwrapped.isUnknown { return receiver.unwrapped }
        guard case .type(let type) = receiver else {
            return unknown(name.text, "unknown member '\(name)' of \(type(of: receiver.unwrapped).name)")
        }
        return unknown("\(type.name).\(name)")
    }

    func memberIfPresent(_ name: Symbol, of receiver: Value) throws -> Value? {
        switch receiver {
        case .implicit(let chain): return .implicit(try extend(chain, by: .member(name)))
        case .unknown: return receiver
        case .tuple(let tuple): if let index = tuple.index(of: name) { return tuple.elements[index] }
        default: break
        }
        if let group = declaredMembers(name, of: receiver), let value = try read(group, name, of: receiver) {
            return value
        }
        if let value = try nativeMember(name, of: receiver) { return value }
        switch receiver {
        case .wrapped(let inner): return try memberIfPresent(name, of: inner)
        case .number(_, let reading): return try memberIfPresent(name, of: .double(reading))
        case .type(let type): return try otherStatic(name, of: type)
        default: return try otherMember(name, of: receiver)
        }
    }

    func declaredMembers(_ name: Symbol, of receiver: Value) -> MemberGroup? {
        if case .type(let type) = receiver { return lineage(of: type).statics[name] }
        return lineage(of: receiver).members[name]
    }

    func nativeMember(_ name: Symbol, of receiver: Value) throws -> Value? {
        let (lineage, isStatic): (Lineage, Bool) = side(of: receiver)
        guard let accessor = lineage.nativeProperty(name, isStatic: isStatic) else { return nil }
        return try attempt(accessor.get, name, on: receiver)
    }

    func side(of receiver: Value) -> (lineage: Lineage, isStatic: Bool) {
        if case .type(let type) = receiver { (lineage(of: type), true) } else { (lineage(of: receiver), false) }
    }

    func read(_ group: MemberGroup, _ name: Symbol, of receiver: Value) throws -> Value? {
        if let declaration = group.enumCase, declaration.parameters.isEmpty, let type = side(of: receiver).lineage.type
        {
            return .enumCase(EnumCase(type: type, declaration: declaration, payload: []))
        }
        if let property = property(in: group, of: receiver) {
            let declaration: VariableDeclaration = property.declaration
            let isHidden: Bool =
                !isVisible(declaration.storage.access, declaredIn: declaration.scope) && receiver.declaredType == nil
            return try (isHidden ? nativeMember(name, of: receiver) : nil) ?? read(property, of: receiver)
        }
        return try nativeMember(name, of: receiver) ?? .function(Function(.member(name, of: receiver, labels: nil)))
    }

    /// Of several extensions' properties with one name, the one that this file sees and whose constraint holds.
    func property(in group: MemberGroup, of receiver: Value) -> MemberGroup.Property? {
        guard group.properties.count > 1 else { return group.properties.first }
        return group.properties.filter {
            isVisible($0.declaration.storage.access, declaredIn: $0.declaration.scope)
                && meetsConstraint(of: $0.declaration.scope, receiver)
        }.min { hides($0.declaration.scope, $1.declaration.scope) } ?? group.properties.first
    }

    /// Whether the first of two extensions of one type is closer to the running code.
    func hides(_ first: Scope, _ second: Scope) -> Bool {
        let owners: [UInt64?] = [first, second].map { $0.typeScope.flatMap { program.index.owners[key: $0.key]?.key } }
        let user: Scope = program.scope(ofFile: position.file)
        return owners[0] == owners[1]
            && program.closeness(of: first, from: user) > program.closeness(of: second, from: user)
    }

    func isVisible(_ access: Access, declaredIn scope: Scope) -> Bool {
        program.sees(access, declaredIn: scope, from: program.scope(ofFile: position.file))
    }

    func meetsConstraint(of scope: Scope, _ receiver: Value) -> Bool {
        guard case .array(let elements, _) = receiver, let first = elements.first, let key = scope.typeScope?.key,
            let constraint = lineage(of: receiver).constraints[key: key]
        else { return true }
        return fit(of: first, to: constraint) > 0
    }

    /// Follows the steps of a key path or member chain.
    func follow(_ steps: ArraySlice<MemberChain.Step>, from root: Value) throws -> Value {
        var value: Value = root
        var isOptional: Bool = false
        for step in steps {
            switch step {
            case .member(let name): value = name == .forceUnwrap ? try force(value) : try requireMember(name, of: value)
            case .call(let name, let arguments) where arguments.count == 1 && Operator.Kind(rawValue: name.text) != nil:
                value = try apply(Operator(name.text), value, arguments[0].value)
            case .call(let name, var arguments): value = try invokeMethod(name, on: &value, &arguments)
            case .index(let arguments): value = try index(value, arguments)
            case .optional:
                if value.isNil { return .null }
                (value, isOptional) = (value.unwrappedOnce, true)
            }
        }
        return isOptional ? value.asOptional : value
    }

    func force(_ value: Value) throws -> Value {
        guard !value.isNil else { throw trap("unexpectedly found nil while unwrapping an optional") }
        return value.unwrappedOnce
    }

    func extend(_ chain: MemberChain, by step: MemberChain.Step) throws -> MemberChain {
        try allocate(chain.steps.count * 4)
        return chain.appending(step)
    }

    private func otherStatic(_ name: Symbol, of type: RuntimeType) throws -> Value? {
        if name.isCapitalized, let nested = nestedType(name, in: type) { return .type(nested) }
        let lineage: Lineage = lineage(of: type)
        if name == .initializer || lineage.nativeMethod(name, isStatic: true) != nil {
            return .function(Function(.member(name, of: .type(type), labels: nil)))
        }
        if let module = type.moduleName {
            let found: RuntimeType? = self.type(named: name, inModule: module)
            return try found.map { .type($0) } ?? value(named: name, self: .void, in: scope(of: name, inModule: module))
        }
        if let other = namesake(of: type), let value = try memberIfPresent(name, of: .type(other)) { return value }
        var receiver: Value = .type(type)
        var arguments: [Argument] = []
        return try askHooks(of: lineage, isStatic: true, name, on: &receiver, &arguments)
    }

    private func otherMember(_ name: Symbol, of receiver: Value) throws -> Value? {
        let lineage: Lineage = lineage(of: receiver)
        if let accessor = lineage.dynamicMember, let value = try attempt(accessor.get, name, on: receiver) {
            return value
        }
        if let arguments = dynamicArguments(for: name, of: receiver) { return try index(receiver, arguments) }
        guard lineage.nativeMethod(name, isStatic: false) != nil else { return nil }
        return .function(Function(.member(name, of: receiver, labels: nil)))
    }
}
