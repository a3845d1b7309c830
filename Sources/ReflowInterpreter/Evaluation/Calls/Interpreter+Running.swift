/// Running code: a frame is made, parameters are bound, and the body is evaluated or built.
extension Interpreter {
    func run(_ body: LazyCode, on receiver: Value, named name: Symbol = "") throws -> Value {
        var receiver: Value = receiver
        var arguments: [Argument] = []
        return try run(body.code(in: program), named: name, self: &receiver, arguments: &arguments)
    }

    func run(_ function: FunctionDeclaration, self receiver: inout Value, arguments: inout [Argument]) throws -> Value {
        try run(function.body.code(in: program), named: function.name, self: &receiver, arguments: &arguments)
    }

    func run(_ function: FunctionDeclaration, arguments: inout [Argument]) throws -> Value {
        var none: Value = .void
        return try run(function, self: &none, arguments: &arguments)
    }

    /// `inherited` is what a closure has kept of the call that made it.
    func run(
        _ code: Code, named name: Symbol = "", self receiver: inout Value, arguments: inout [Argument],
        captures: [Value] = [],
        inheriting inherited: GenericContext? = nil, builder: Builder? = nil
    ) throws -> Value {
        guard depth < limits.depth, LargeStack.address > stackFloor else { throw tooDeep() }
        try charge(2 + code.layout.count / 4)
        if let formula = code.formula { noteCall(of: formula, code, named: name, on: receiver, arguments) }
        for doubt in code.doubts { warn(doubt.message, at: doubt.position) }
        if arguments.count < code.parameters.count { caller = (generics.body, position) }
        var outer: GenericContext =
            code.isClosure
            ? inherited ?? GenericContext()
            : context(for: code, named: name, self: &receiver, arguments, inheriting: inherited)
        var (outerSite, site): (Expression?, SourcePosition) = (nil, position)
        swap(&outer, &generics)
        swap(&outerSite, &callSite)
        depth += 1
        defer {
            depth -= 1
            (generics, callSite) = (outer, outerSite)
        }
        var frame = Frame(code)
        for (capture, value) in zip(code.layout.captures, captures) { frame.slots[capture.inner] = value }
        // Pairs of an argument's index and its slot, for each `inout` argument.
        var movedOut: [Int] = []
        if code.isClosure {
            try bindByPosition(&arguments, &frame, movedOut: &movedOut)
        } else if !code.parameters.isEmpty {
            guard try bindByLabel(&arguments, self: receiver, &frame, movedOut: &movedOut) else {
                return mismatch("a function", arguments)
            }
        }
        let mutatedSlot: Int? = code.signature.isMutating ? code.layout.selfSlot : nil
        if let mutatedSlot {
            swap(&receiver, &frame.slots[mutatedSlot])
        } else if let slot = code.layout.selfSlot {
            frame.slots[slot] = receiver
        }
        defer {
            if let mutatedSlot { receiver = local(mutatedSlot, frame) }
            for pair in stride(from: 0, to: movedOut.count, by: 2) {
                arguments[movedOut[pair]].value = local(movedOut[pair + 1], frame)
            }
        }
        let builder: Builder? =
            code.hasReturn ? nil : builder ?? code.signature.builder.flatMap { self.builder(named: $0) }
        let outerStart: Reliance.Start = reliance.beginCall(isBuilder: builder != nil)
        defer { reliance.start = outerStart }
        let result: Value
        do {
            if let builder {
                result = try build(code.body, with: builder, &frame)
            } else {
                result = try value(of: code.body, &frame)
            }
        } catch let error as RuntimeError where error.kind == .trap {
            return try recover(from: error, in: name, calledAt: outerSite == nil ? nil : site)
        }
        swap(&position, &site)
        guard let type = code.signature.result else { return result }
        return try coerce(result, to: type)
    }

    private func context(
        for code: Code, named name: Symbol, self receiver: inout Value, _ arguments: [Argument],
        inheriting inherited: GenericContext?
    ) -> GenericContext {
        var unknowns: [Symbol] = code.signature.generics
        var context: GenericContext = inherited ?? GenericContext(body: code)
        switch receiver {
        case .void: break
        case .record, .object, .enumCase: context.selfType = receiver.declaredType.map(RuntimeType.declared)
        case .type(let type):
            // `.brand` is looked up in a protocol, but its extension says what `Self` is.
            if case .extending(_, _?) = code.scope.typeScope?.kind, let own = resolver.selfType(in: code.scope),
                !own.hasSameHead(as: type)
            {
                receiver = .type(own)
            }
            context.selfType = completeType(of: receiver, calling: name)
            if case .declared(let declared) = context.selfType {
                unknowns += declared.declaration.inner.generics.filter { declared.binding(of: $0) == nil }
            }
        default: context.selfType = completeType(of: receiver, calling: name)
        }
        guard !unknowns.isEmpty else { return context }
        context.bindings += solve(
            for: unknowns, calling: name, code.parameters, arguments,
            result: code.signature.result.map(resolver.lookUp),
            in: code.scope, selfType: context.selfType)
        return context
    }

    /// The value of one parameter. `range` is its share of the arguments, and is empty when it takes its default.
    func bind(
        _ parameter: FunctionParameter, to range: Range<Int>, of arguments: inout [Argument], self receiver: Value,
        movedOut: inout [Int]
    ) throws -> Value {
        if parameter.isVariadic {
            let elements: [Value] = try arguments[range].map {
                try coerce($0.value, to: parameter.isPack ? nil : parameter.type)
            }
            return parameter.isPack ? .tuple(Tuple(elements)) : .array(elements, form(parameter.type.map(resolve)))
        }
        guard let index = range.first else {
            if let literal = parameter.callerLiteral { return try coerce(value(of: literal), to: parameter.type) }
            guard let fallback = parameter.defaultValue else { return .null }
            var owner: Value =
                (selfType(of: receiver) ?? resolver.selfType(in: fallback.scope)).map { .type($0) } ?? .void
            var none: [Argument] = []
            let caller = caller
            defer { self.caller = caller }
            // A default may name the call's generic parameters, as `T.self` does.
            let code: Code = fallback.code(in: program)
            let context = GenericContext(bindings: generics.bindings, body: code)
            return try adopt(try run(code, self: &owner, arguments: &none, inheriting: context), as: parameter)
        }
        if arguments[index].isDeferred { return try coerce(arguments[index].value, to: parameter.type) }
        guard parameter.isInout || arguments[index].isInout else {
            let value: Value = try adopt(arguments[index].value, as: parameter)
            guard value.isImplicit, parameter.type?.text == "Element", receiver.native(GeneratedSequence.self) != nil
            else { return value }
            // A lazy sequence's elements have no type on record, so its first one tells.
            var typed: Value = value
            try iterate(receiver) {
                typed = try coerce(value, like: $0)
                return false
            }
            return typed
        }
        var value: Value = .void
        swap(&value, &arguments[index].value)
        movedOut.append(index)
        return value
    }

    private func value(of literal: FunctionParameter.CallerLiteral) -> Value {
        switch literal {
        case .function: .string(caller.body?.signature.spelling ?? caller.body?.scope.qualifiedName ?? "")
        case .line: .number(caller.position.line, Double(caller.position.line))
        case .column: .number(caller.position.column, Double(caller.position.column))
        case .file, .fileID, .filePath: .string(program.path(of: caller.position) ?? "")
        }
    }

    func adopt(_ value: Value, as parameter: FunctionParameter) throws -> Value {
        if parameter.isAutoclosure { return try coerce(.function(Function { _ in value }), to: parameter.type) }
        guard let name = parameter.builder, case .function(let function) = value.unwrapped,
            let builder = builder(named: name)
        else { return try coerce(value, to: parameter.type) }
        let tagged = Function(
            function.body, builder: function.builder ?? builder, generics: function.generics)
        // A stored `@ViewBuilder let content: Content` is given a closure, and holds its result.
        if parameter.name.isEmpty, parameter.type?.isFunction == false { return try invoke(tagged) }
        return try coerce(.function(tagged), to: parameter.type)
    }

    private func bindByLabel(
        _ arguments: inout [Argument], self receiver: Value, _ frame: inout Frame, movedOut: inout [Int]
    ) throws -> Bool {
        let code: Code = frame.code
        let isDirect: Bool = Binder.isDirect(code.parameters, arguments)
        guard let ranges = isDirect ? [] : binder.match(code.parameters, arguments) else { return false }
        for index in code.parameters.indices {
            let slot: Int = code.layout.parameters[index]
            frame.slots[slot] = try bind(
                code.parameters[index], to: isDirect ? index..<index + 1 : ranges[index], of: &arguments,
                self: receiver,
                movedOut: &movedOut)
            if !movedOut.count.isMultiple(of: 2) { movedOut.append(slot) }
        }
        return true
    }

    private func bindByPosition(_ arguments: inout [Argument], _ frame: inout Frame, movedOut: inout [Int]) throws {
        let code: Code = frame.code
        if arguments.count == 1, code.parameters.count > 1, case .tuple(let tuple) = arguments[0].value.unwrapped {
            for (slot, element) in zip(code.layout.parameters, tuple.elements) { frame.slots[slot] = element }
            return
        }
        for index in 0..<min(code.parameters.count, arguments.count) {
            let slot: Int = code.layout.parameters[index]
            if arguments[index].isInout || code.parameters[index].isInout {
                swap(&frame.slots[slot], &arguments[index].value)
                // A closure's parameter may be `inout` without saying so, and then those inside it have to share it.
                if code.layout.copied.contains(slot) { frame.slots[slot] = .captured(makeCell(frame.slots[slot])) }
                movedOut += [index, slot]
            } else if let type = code.parameters[index].type {
                frame.slots[slot] = try coerce(arguments[index].value, to: type)
            } else {
                frame.slots[slot] = arguments[index].value
            }
        }
    }
}
