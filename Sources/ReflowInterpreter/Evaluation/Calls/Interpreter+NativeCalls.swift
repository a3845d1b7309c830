/// Calling host code. Every call is bound, charged and checked for unread arguments here.
extension Interpreter {
    func invokeNative(
        _ name: Symbol, of table: MemberTable, isStatic: Bool, on receiver: inout Value, _ arguments: inout [Argument]
    ) throws -> Value? {
        for method in table.nativeMethods(name, isStatic: isStatic) {
            if let result = try attempt(method, name, on: &receiver, &arguments) { return result }
        }
        return nil
    }

    /// For a call whose labels fit none of the methods, says what is wrong and makes the nearest call that fits.
    func invokeNearest(
        of methods: [NativeMembers.Method], _ name: Symbol, on receiver: inout Value, _ arguments: [Argument]
    ) throws -> Value? {
        let forms: [[FunctionParameter]] = methods.compactMap { $0.declaration?.signature?.parameters }
        guard forms.count == methods.count, !forms.contains(where: { binder.fits($0, arguments) }),
            let mistake = LabelMistake(calling: name, with: arguments, forms: forms),
            forms[mistake.form].count(where: { !$0.isOptional }) <= mistake.arguments.count
        else { return nil }
        var (nearest, arguments) = (methods[mistake.form], mistake.arguments)
        let signature: FunctionSignature? = nearest.declaration.take()?.signature
        guard let result = try run(nearest, signature, name, on: &receiver, &arguments) else { return nil }
        warn(mistake.message, kind: mistake.isCertain ? .mistake : .guess)
        return result
    }

    func askHooks(
        of table: MemberTable, isStatic: Bool, _ name: Symbol, on receiver: inout Value, _ arguments: inout [Argument]
    ) throws -> Value? {
        for native in table.natives {
            guard let hook = isStatic ? native.content.statics.fallback : native.content.instance.fallback else {
                continue
            }
            let body: NativeFunction = { call in
                guard let result = try hook(&call) else { throw Call.Mismatch() }
                return result
            }
            if let result = try attempt(NativeMembers.Method(body: body), name, on: &receiver, &arguments) {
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
        let signature: FunctionSignature? = method.declaration?.signature
        if let signature, !binder.fits(signature.parameters, arguments) { return nil }
        return try run(method, signature, name, on: &receiver, &arguments, wrapping: property, leftovers: leftovers)
    }

    func attempt(_ getter: NativeMembers.Method, _ name: Symbol, on receiver: Value) throws -> Value? {
        var receiver: Value = receiver
        var arguments: [Argument] = []
        return try run(getter, nil, name, on: &receiver, &arguments)
    }

    func attempt(_ getter: @escaping NativeFunction, _ name: Symbol, on receiver: Value) throws -> Value? {
        try attempt(NativeMembers.Method(body: getter), name, on: receiver)
    }

    private func run(
        _ method: NativeMembers.Method, _ signature: FunctionSignature?, _ name: Symbol, on receiver: inout Value,
        _ arguments: inout [Argument], wrapping property: StoredProperty? = nil, leftovers: (Call) -> Void = { _ in }
    ) throws -> Value? {
        try charge(3 + arguments.count + method.cost.steps(for: receiver, arguments))
        var call = Call(name, arguments: arguments, in: self)
        call.property = property
        call.parameters = signature?.parameters ?? []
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
            if case .wrapped(.wrapped) = result { try checkLayers(of: result) }
            if arguments.contains(where: \.isInout) { arguments = call.arguments }
            // Wrappers, and the built-ins that take their arguments as they are, only pass a value on.
            if heap.hasGuesses, property == nil, !method.keepsOptionals { relyOnArguments(of: call) }
            if signature != nil, call.hasLeftovers { warnAboutUnreadArguments(of: call) }
            leftovers(call)
            return result
        } catch is Call.Mismatch {
            return nil
        }
    }

    private func relyOnArguments(of call: Call) {
        if call.receiver.isUnknown { rely(on: call.receiver) }
        for index in call.arguments.indices
        where (call.parameters.isEmpty || call.isTaken(index)) && !call.isOnlyPainted(index) {
            rely(on: call.arguments[index].value)
        }
    }

    /// An unknown value has had its own warning.
    private func warnAboutUnreadArguments(of call: Call) {
        let ranges: [Range<Int>] = binder.match(call.parameters, call.arguments) ?? []
        for (index, argument) in call.arguments.enumerated() where !call.isTaken(index) {
            let parameter: FunctionParameter? = ranges.firstIndex { $0.contains(index) }.map { call.parameters[$0] }
            guard parameter?.name != "_", !relying(on: argument.value).isUnknown else { continue }
            let label: String = argument.label.map { "\($0): " } ?? ""
            warn("\(call.name) ignores the argument \(label)\(argument.value.summary)", at: call.position)
        }
    }
}
