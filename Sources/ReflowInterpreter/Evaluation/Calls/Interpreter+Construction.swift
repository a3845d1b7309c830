/// Making instances.
extension Interpreter {
    /// Whether `Type()` would not compile.
    package func needsArguments(_ type: DeclaredType) -> Bool {
        let lineage: Lineage = lineage(of: type)
        if lineage.statics[.initializer]?.functions.contains(where: { $0.parameters.allSatisfy(\.isOptional) }) == true
        {
            return false
        }
        return !type.hasImplicitInitializer || !lineage.memberwise.allSatisfy(\.isOptional)
    }

    package func construct(_ type: RuntimeType, _ arguments: inout [Argument]) throws -> Value {
        if let value = try constructIfPossible(type, &arguments) { return value }
        if let other = namesake(of: type), let value = try constructIfPossible(other, &arguments) { return value }
        // In `Flow(spacing: 8) { … }`, the closure is for `callAsFunction`.
        if let first = arguments.firstIndex(where: \.isTrailing), isCallable(type) {
            var leading: [Argument] = Array(arguments[..<first])
            var trailing: [Argument] = Array(arguments[first...])
            if let value = try constructIfPossible(type, &leading) { return try invoke(value, &trailing) }
        }
        var receiver: Value = .type(type)
        let initializers: [NativeMembers.Method] = lineage(of: type).nativeMethods(.initializer, isStatic: true)
        if let value = try invokeNearest(of: initializers, Symbol(type.base.name), on: &receiver, arguments) {
            return value
        }
        return type.base.isUnresolved ? unknown(type.base.name) : mismatch(type.base.name, arguments)
    }

    func constructIfPossible(
        _ type: RuntimeType, _ arguments: inout [Argument], wrapping property: StoredProperty? = nil
    ) throws -> Value? {
        let lineage: Lineage = lineage(of: type)
        let isImplicit: Bool = lineage.type?.hasImplicitInitializer == true
        let ranges: [Range<Int>]? = isImplicit ? match(lineage.memberwise, arguments) : nil
        if let group = lineage.statics[.initializer],
            let initializer = try overload(group.functions, arguments, isStrict: lineage.type == nil || ranges != nil)
        {
            var instance: Value = .type(type)
            if let declared = lineage.type, declared.kind != .enumeration {
                instance = try makeInstance(lineage, declared, given: [])
            }
            return try initialize(instance, by: initializer, &arguments)
        }
        if let declared = lineage.type, let ranges {
            var given: [Value?] = Array(repeating: nil, count: lineage.fields.count)
            for (index, range) in ranges.enumerated() where !range.isEmpty {
                let slot: Int = lineage.memberwiseFields[index]
                var value: Value = arguments[range.lowerBound].value
                // Without an annotation, only the default value shows the property's type.
                if value.isLoose, case let property = lineage.fields[slot].declaration, property.type == nil,
                    let model = try initialValue(of: property)
                {
                    value = try coerce(value, like: model)
                }
                given[slot] = try adopt(value, as: lineage.memberwise[index])
            }
            return try makeInstance(lineage, declared, given: given)
        }
        return try constructNative(type, lineage, &arguments, wrapping: property)
    }

    /// `self.init(…)`. A class goes on with the same instance.
    func delegate(_ current: Value, _ arguments: inout [Argument]) throws -> Value {
        if case .type(let type) = current { return try construct(type, &arguments) }
        guard current.isObject else { return try construct(type(of: current), &arguments) }
        let functions: [FunctionDeclaration] = lineage(of: current).statics[.initializer]?.functions ?? []
        return try overload(functions, arguments).map { try initialize(current, by: $0, &arguments) } ?? current
    }

    /// Makes a property's wrapper, around a value if there is one.
    func makeWrapper(_ wrapper: RuntimeType, for property: StoredProperty, around value: Value?) throws -> Value? {
        var arguments: [Argument] = value.map { [Argument($0, label: .wrappedValue)] } ?? []
        if let written = property.storage.wrapper?.arguments,
            case .implicit(let chain) = try run(written, on: selfType(in: property.scope).map { .type($0) } ?? .void)
        {
            arguments += chain.firstArguments
        }
        let outer: SourcePosition = position
        position = property.position
        defer { position = outer }
        if let made = try constructIfPossible(wrapper, &arguments, wrapping: property) { return made }
        // A wrapper that wants its value may yet get it from an initializer.
        if value == nil, case .declared = wrapper { return nil }
        return mismatch("@\(wrapper.name)", arguments)
    }

    func makeInstance(_ lineage: Lineage, _ type: DeclaredType, given: [Value?]) throws -> Value {
        try charge(lineage.fields.count * 3 + 8)
        var values: [Value] = []
        values.reserveCapacity(lineage.fields.count)
        for (index, field) in lineage.fields.enumerated() {
            values.append(try firstValue(of: field, given: index < given.count ? given[index] : nil))
        }
        guard type.kind == .classType else { return .record(Record(type: type, fields: values)) }
        try charge(values.count * 3 + 8)
        return .object(Instance(type: type, cells: values.map(makeCell), serial: heap.tick()))
    }

    /// `.void` stands for a property that an initializer has yet to set.
    private func firstValue(of field: Lineage.Field, given: Value?) throws -> Value {
        let property: VariableDeclaration = field.declaration
        guard let wrapper = field.wrapper else {
            return try given ?? (property.storage.isLazy ? nil : initialValue(of: property)) ?? .void
        }
        let hasArguments: Bool = property.storage.wrapper?.arguments != nil
        if field.style == .takesWrapper, property.storage.initialValue == nil {
            if let given { return try coerce(given.unwrapped, to: wrapper) }
            guard hasArguments else { return .void }
        }
        let takesNil: Bool = field.style == .takesValue
        let value: Value? =
            try given ?? (property.storage.initialValue != nil || takesNil ? initialValue(of: property) : nil)
        if value == nil, field.style == .takesValue, !hasArguments { return .void }
        return try makeWrapper(wrapper, for: property, around: value) ?? .void
    }

    private func initialize(_ instance: Value, by initializer: FunctionDeclaration, _ arguments: inout [Argument])
        throws -> Value
    {
        var instance: Value = instance
        let code: Code = initializer.body.code(in: program)
        // `@StateObject` makes an object each time and keeps the first, so work must not wait for those thrown away.
        let held: [QueuedWork]? = instance.isObject ? heldWork.take() : nil
        defer { if let held { heldWork = held } }
        let mark: Recording.Mark = recording.mark
        defer { if case .object(let object) = instance { recording.forgetMaking(of: object.cells, since: mark) } }
        do {
            let result: Value = try run(code, self: &instance, arguments: &arguments)
            guard code.signature.isFailable else { return instance }
            return result.isNil && code.hasReturn ? .null : instance.asOptional
        } catch is FailedInitializer {
            return .null
        }
    }

    private func constructNative(
        _ type: RuntimeType, _ lineage: Lineage, _ arguments: inout [Argument], wrapping property: StoredProperty?
    ) throws -> Value? {
        var receiver: Value = .type(type)
        let name: Symbol = if case .native(let native) = type.base { native.name } else { Symbol.initializer }
        var unused: [Argument] = []
        let passesClosureOn: Bool = arguments.last?.isTrailing == true && isCallable(type)
        func watch(_ call: Call) { if passesClosureOn { unused = call.leftovers.filter(\.isTrailing) } }
        for native in lineage.natives {
            for method in native.content.statics.methods[.initializer] ?? [] {
                guard
                    let made = try attempt(
                        method, name, on: &receiver, &arguments, wrapping: property, leftovers: watch)
                else { continue }
                return unused.isEmpty ? made : try invoke(made, &unused)
            }
        }
        return nil
    }

    private func isCallable(_ type: RuntimeType) -> Bool {
        let lineage: Lineage = lineage(of: type)
        return lineage.members[.callAsFunction] != nil || lineage.nativeMethod(.callAsFunction, isStatic: false) != nil
    }
}
