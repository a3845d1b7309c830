extension Interpreter {
    /// Carries a change through a subscript.
    func access(
        _ steps: Steps, index arguments: [Argument], of owner: inout Value, type: RuntimeType?, _ change: Mutation
    )
        throws -> Bool
    {
        if let first = arguments.first {
            if first.label == nil, arguments.count == 1, let offset = first.value.asInt,
                case .array(var elements, let form) = owner
            {
                let offset: Int = try checked(offset &- (form?.sliceStart ?? 0), count: elements.count)
                let address: Int = elements.storageAddress
                owner = .void
                defer { owner = .array(elements, form) }
                let isChanged: Bool = try access(
                    steps, of: &elements[offset], type: type?.element ?? form?.element, change)
                if elements.storageAddress != address { try allocate(elements.count) }
                return isChanged
            }
            if first.label == nil, case .dictionary = owner {
                return try access(steps, key: arguments, of: &owner, type: type, change)
            }
            if case .keyPath(let path) = first.value.unwrapped, first.label == "keyPath" {
                return try access(path.steps[...] + steps, of: &owner, type: type, change)
            }
        }
        let receiver: Value = owner
        let declared: FunctionDeclaration? = try declaredSubscript(of: owner, arguments)
        guard
            let new = try changed(
                steps, change, type: declared.flatMap { resultType(of: $0, on: receiver, arguments) },
                { try index(receiver, arguments) })
        else { return false }
        try charge(receiver.bulk / 4)
        if let declared {
            guard let setter = declared.setter else { return false }
            var all: [Argument] = arguments + [Argument(new, label: setter.signature.parameters.last?.label)]
            _ = try run(setter.code(in: program), named: .subscripting, self: &owner, arguments: &all)
            return setter.signature.isMutating && !owner.isObject
        }
        for accessor in side(of: owner).table.natives.flatMap(\.content.subscripts) where accessor.set != nil {
            var probe: Value = receiver
            var copy: [Argument] = arguments
            guard
                try attempt(
                    accessor.get, .subscripting, on: &probe, &copy)
                    != nil
            else { continue }
            return try set(new, with: accessor, .subscripting, of: &owner, arguments)
        }
        return false
    }

    private func resultType(of declared: FunctionDeclaration, on receiver: Value, _ arguments: [Argument])
        -> RuntimeType?
    {
        let signature: FunctionSignature = declared.body.signature
        var context = GenericContext(selfType: selfType(of: receiver))
        if !signature.generics.isEmpty {
            context.bindings = solve(
                for: signature.generics, calling: .subscripting, signature.parameters, arguments, result: nil,
                in: declared.body.scope, selfType: context.selfType)
        }
        return signature.result.map { resolver.resolve($0, in: context, usesDefaults: false) }
    }

    private func access(
        _ steps: Steps, key arguments: [Argument], of owner: inout Value, type: RuntimeType?, _ change: Mutation
    ) throws -> Bool {
        var key: Value = arguments[0].value.unwrapped
        let type: RuntimeType? = type?.element == nil ? owner.collectionType : type
        if case .dictionary(let keyType, _) = type?.nonOptional { key = try coerce(key, to: keyType) }
        let hash: UInt64 = try hash(of: key)
        let fallback: Value? = try arguments.dropFirst().first.map {
            try element($0.value, of: owner, type: type?.element)
        }
        var assigned: Value?
        if steps.isEmpty, case .assign(let new) = change {
            assigned = new.isNil ? new : try element(new.unwrappedOnce, of: owner, type: type?.element)
        }
        guard case .dictionary(var table) = owner else { return false }
        let address: Int = table.entries.storageAddress
        owner = .void
        defer { owner = .dictionary(table) }
        var isChanged: Bool = true
        if let assigned {
            if assigned.isNil { table.remove(hash) } else { table.set(assigned, for: key.settled, hash: hash) }
        } else if steps.isEmpty, fallback == nil, case .call = change {
            // A mutating method of the optional itself may add or remove the entry.
            var value: Value = .optional(table.take(hash))
            defer {
                if value.isNil {
                    table.remove(hash)
                } else {
                    table.set(value.unwrappedOnce, for: key.settled, hash: hash)
                }
            }
            isChanged = try access(steps, of: &value, type: nil, change)
        } else if var value = table.take(hash) ?? fallback {
            defer { table.set(value, for: key.settled, hash: hash) }
            isChanged = try access(steps, of: &value, type: type?.element, change)
        } else {
            var absent: Value = .null
            _ = try access(steps, of: &absent, type: nil, change)
            isChanged = false
        }
        if table.entries.storageAddress != address { try allocate(table.count * 3) }
        return isChanged
    }
}
