/// Calling host code.
extension Interpreter {
    func invokeNative(
        _ name: Symbol, of lineage: Lineage, isStatic: Bool, on receiver: inout Value, _ arguments: inout [Argument]
    ) throws -> Value? {
        for native in lineage.natives {
            guard let methods = isStatic ? native.content.statics.methods[name] : native.content.instance.methods[name]
            else { continue }
            for method in methods {
                if let result = try attempt(method, name, on: &receiver, &arguments) { return result }
            }
        }
        return nil
    }

    func askHooks(
        of lineage: Lineage, isStatic: Bool, _ name: Symbol, on receiver: inout Value, _ arguments: inout [Argument]
    ) throws -> Value? {
        for native in lineage.natives {
            guard let hook = isStatic ? native.content.statics.fallback : native.content.instance.fallback else {
                continue
            }
            let body: NativeFunction = { call in
                guard let result = try hook(&call) else { throw Call.Mismatch() }
                return result
            }
            if let result = try attempt(
                NativeMembers.Method(body: body, isMutating: false), name, on: &receiver, &arguments)
            {
                return result
            }
        }
        return nil
    }

    /// Runs host code; nil when the arguments do not fit it.
    func attempt(
        _ method: NativeMembers.Method, _ name: Symbol, on receiver: inout Value, _ arguments: inout [Argument],
        wrapping property: StoredProperty? = nil, leftovers: (Call) -> Void = { _ in }

    ) throws -> Value? {
        try charge(3 + arguments.count)
        var call: Call = Call(name, arguments: arguments, in: self)
        call.property = property
        if !method.keepsOptionals {
            for index in arguments.indices {
                if case .wrapped(let inner) = arguments[index].value { call.arguments[index].value = inner.unwrapped }
            }
        }
        // The receiver moves into the call and back, so that a mutating method holds the only reference.
        swap(&call.receiver, &receiver)
        defer {
            swap(&call.receiver, &receiver)
            position = call.position
        }
        do {
            let result: Value = try nested { try method.body(&call) }
            if arguments.contains(where: \.isInout) { arguments = call.arguments }
            leftovers(call)
            return result
        } catch is Call.Mismatch {
            return nil
        }
    }

    func attempt(_ getter: @escaping NativeFunction, _ name: Symbol, on receiver: Value) throws -> Value? {
        var receiver: Value = receiver
        var arguments: [Argument] = []
        return try attempt(NativeMembers.Method(body: getter, isMutating: false), name, on: &receiver, &arguments)
    }
}
