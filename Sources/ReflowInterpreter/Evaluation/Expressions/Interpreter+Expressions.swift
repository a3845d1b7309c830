extension Interpreter {
    /// Each case that needs more than a line has a function of its own, which keeps this frame small.
    func evaluate(_ expression: Expression, _ frame: inout Frame) throws -> Value {
        if frame.progress != nil, let value = try evaluateNoting(expression, &frame) { return value }
        steps &+= 1
        if let formula = expression.formula, let value = try evaluate(formula, &frame) { return value }
        switch expression.kind {
        case .constant(let value): return value
        case .local(let slot, _), .superValue(let slot): return try settling(local(slot, frame), by: expression)
        case .name(let name, let selfSlot):
            (position, callSite) = (expression.position, expression)
            return try value(named: name, self: selfSlot.map { local($0, frame) } ?? .void, in: frame.code.scope)
        case .member(let base, let name): return try evaluateMember(name, of: base, at: expression, &frame)
        case .call(let callee, let arguments):
            let result: Value = try evaluateCall(callee, arguments, at: expression, &frame)
            return callee.isImplicit ? result : try settling(result, by: expression)
        case .binary(let operation, let left, let right):
            let first: Value = try evaluate(left, &frame)
            let second: Value = try evaluate(right, &frame)
            position = expression.position
            return try apply(operation, first, second)
        case .comparison(let operation, let left, let right, let site):
            let first: Value = try evaluate(left, &frame)
            let second: Value = try evaluate(right, &frame)
            position = expression.position
            let result: Value = try apply(operation, first, second)
            if isRecording { note(site, outcome: result.asBool == true ? 1 : 0, first, second) }
            return result
        case .flag(let test, let site):
            let result: Value = try evaluate(test, &frame)
            if isRecording { note(site, outcome: result.asBool == true ? 1 : 0, result) }
            return result
        case .and(let left, let right): return .bool(try holds(left, &frame) && holds(right, &frame))
        case .or(let left, let right): return .bool(try holds(left, &frame) || holds(right, &frame))
        case .ternary(let test, let first, let second):
            let (taken, other) = try holds(test, &frame) ? (first, second) : (second, first)
            return try choose(taken, over: other, in: expression, &frame)
        case .assign(let target, let source, let operation):
            try assign(source, to: target, using: operation, &frame)
            return .void
        case .index(let base, let arguments):
            return try settling(try evaluateIndex(base, arguments, at: expression, &frame), by: expression)
        default: return try evaluateOther(expression, &frame)
        }
    }

    @inline(__always)
    func settling(_ value: Value, by expression: Expression) throws -> Value {
        switch value {
        case .number, .implicit: try refine(value, by: expression)
        default: value
        }
    }

    @inline(__always)
    func local(_ slot: Int, _ frame: borrowing Frame) -> Value {
        let value: Value = frame.slots[slot]
        if case .captured(let cell) = value { return read(cell) }
        return value
    }

    func holds(_ test: Expression, _ frame: inout Frame) throws -> Bool {
        let value: Value = try evaluate(test, &frame)
        if case .bool(let result) = value { return result }
        return try Bool.convert(relying(on: value), in: self) ?? false
    }

    func evaluate(_ arguments: [ArgumentExpression], _ frame: inout Frame) throws -> [Argument] {
        var values: [Argument] = []
        values.reserveCapacity(arguments.count)
        for argument in arguments {
            if argument.isDeferred {
                values.append(deferred(argument, frame: &frame))
            } else if case .expansion = argument.value.kind,
                case .array(let elements, _) = try evaluate(argument.value, &frame)
            {
                values += elements.enumerated().map { Argument($1, label: $0 == 0 ? argument.label : nil) }
            } else {
                values.append(
                    Argument(
                        try evaluate(argument.value, &frame), label: argument.label, isTrailing: argument.isTrailing))
            }
        }
        return values
    }

    /// The expression runs in a copy of the frame, which shares its variables as a closure would.
    private func deferred(_ argument: ArgumentExpression, frame: inout Frame) -> Argument {
        let later = Function { [frame, generics] call in
            var (copy, outer) = (frame, generics)
            if copy.progress != nil { copy.progress = FrameProgress(argument: argument.value) }
            swap(&outer, &call.interpreter.generics)
            defer { call.interpreter.generics = outer }
            return try call.interpreter.evaluate(argument.value, &copy)
        }
        var result = Argument(.function(later), label: argument.label)
        result.isDeferred = true
        return result
    }

    private func evaluateMember(_ name: Symbol, of base: Expression, at site: Expression, _ frame: inout Frame)
        throws -> Value
    {
        let receiver: Value = try evaluate(base, &frame)
        (position, callSite) = (site.position, site)
        if case .superValue = base.kind, let property = inherited(name, by: receiver, in: frame)?.properties.first {
            return try read(property, of: receiver)
        }
        return try requireMember(name, of: receiver)
    }

    private func evaluateIndex(
        _ base: Expression, _ arguments: [ArgumentExpression], at site: Expression, _ frame: inout Frame
    ) throws -> Value {
        let receiver: Value = try evaluate(base, &frame)
        guard arguments.count == 1, arguments[0].label == nil, case .array(let elements, let form) = receiver,
            form?.sliceStart == nil
        else {
            let values: [Argument] = try evaluate(arguments, &frame)
            (position, callSite) = (site.position, site)
            guard case .superValue = base.kind,
                let getter = try overload(
                    inherited(.subscripting, by: receiver, in: frame)?.functions ?? [], values, on: receiver)
            else { return try index(receiver, values) }
            var (owner, given) = (receiver, values)
            return try run(getter, self: &owner, arguments: &given)
        }
        let key: Value = try evaluate(arguments[0].value, &frame)
        (position, callSite) = (site.position, site)
        if let offset = key.asInt { return elements[try checked(offset, count: elements.count)] }
        return try index(receiver, [Argument(key)])
    }

    /// A literal or a `.member` takes its type from the branch that did not run.
    private func choose(_ taken: Expression, over other: Expression, in whole: Expression, _ frame: inout Frame) throws
        -> Value
    {
        let value: Value = try evaluate(taken, &frame)
        guard value.isNumberLiteral || value.isImplicit else { return other.isNilLiteral ? value.asOptional : value }
        if case .constant(let model) = other.kind {
            if case .double = model { return try coerce(value, like: model) }
            return model.isNil && value.isNumberLiteral ? value.asOptional : value
        }
        if other.isImplicit { return value }
        if let type = inferredType(of: whole) { return try coerce(value, to: type) }
        switch other.kind {
        case .local(let slot, _):
            let model: Value = local(slot, frame).unwrapped
            return model.isNil ? value : try coerce(value, like: model)
        case .member(let base, _):
            guard case .name(let name, _) = base.kind, name.isCapitalized, value.isImplicit,
                case .type(let type) = try silently({ try evaluate(base, &frame) })
            else { return value }
            return try coerce(value, to: type)
        default: return value
        }
    }

    @inline(never)
    private func evaluateOther(_ expression: Expression, _ frame: inout Frame) throws -> Value {
        switch expression.kind {
        case .interpolation(let pieces, let segments):
            let arguments: [[Argument]] = try segments.map { try evaluate($0, &frame) }
            position = expression.position
            return try interpolate(pieces, arguments)
        case .array(let elements): return .array(try evaluateUnified(elements, &frame))
        case .dictionary(let keys, let values):
            return try makeDictionary(
                Array(zip(try evaluateUnified(keys, &frame), try evaluateUnified(values, &frame))))
        case .tuple(let elements, let labels):
            try allocate(elements.count + 8)
            return .tuple(
                Tuple(try evaluate(elements.map { ArgumentExpression(value: $0) }, &frame).map(\.value), labels: labels)
            )
        case .expansion(let pattern, let packs): return .array(try expand(pattern, over: packs, &frame))
        case .accessors(let accessors): return try read(accessors, &frame)
        case .closure(let code, let captureList):
            for statement in captureList { _ = try execute(statement, &frame) }
            return .function(Function(.closure(code, captures: try capture(for: code, &frame)), generics: generics))
        case .keyPath(let steps):
            let fixed: [MemberChain.Step] = try steps.map { (step: Expression.KeyPathStep) in
                switch step {
                case .fixed(let step): step
                case .index(let arguments): .index(try evaluate(arguments, &frame))
                }
            }
            return .keyPath(MemberChain(fixed, at: expression.position))
        case .overloads(let forms):
            return .function(
                Function(.overloads(try forms.compactMap { Function.convert(try evaluate($0, &frame), in: self) })))
        case .type(let name): return .type(resolve(name))
        case .labelled(let base, let labels):
            let value: Value = try evaluate(base, &frame)
            guard case .function(let function) = value else { return value }
            switch function.body {
            case .member(let name, let receiver, _):
                return .function(Function(.member(name, of: receiver, labels: labels)))
            case .global(let name, let scope, _): return .function(Function(.global(name, scope, labels: labels)))
            default: return value
            }
        case .unary(let operation, let operand):
            let value: Value = try evaluate(operand, &frame)
            position = expression.position
            return try apply(operation, value)
        case .range(let lower, let upper, let isClosed):
            let start: Value? = try lower.map { try evaluate($0, &frame) }
            let end: Value? = try upper.map { try evaluate($0, &frame) }
            position = expression.position
            return try makeRange(start, end, isClosed: isClosed)
        case .choice(let statement): return try settling(try value(of: statement, &frame), by: expression)
        case .doubtful(let inner, let message):
            warn(message, at: expression.position)
            return try evaluate(inner, &frame)
        case .unsupported(let what):
            position = expression.position
            return unknown(what, "\(what) is not supported")
        case .failure(let error): throw error
        default: return try evaluateOptionals(expression, &frame)
        }
    }

    private func expand(_ pattern: Expression, over packs: [(slot: Int, pack: Expression)], _ frame: inout Frame) throws
        -> [Value]
    {
        let columns: [[Value]] = try packs.map {
            switch try evaluate($0.pack, &frame) {
            case .tuple(let tuple): tuple.elements
            case .type(.tuple(let types, _)): types.map(Value.type)
            case .void: []
            case let only: [only]
            }
        }
        return try (0..<(columns.map(\.count).min() ?? 0)).map { index in
            for (pack, column) in zip(packs, columns) { frame.slots[pack.slot] = column[index] }
            return try evaluate(pattern, &frame)
        }
    }

    private func evaluateUnified(_ elements: [Expression], _ frame: inout Frame) throws -> [Value] {
        try allocate(elements.count + 16)
        var values: [Value] = try elements.map { try evaluate($0, &frame) }
        try unify(&values)
        return elements.contains(where: \.isNilLiteral) ? values.map { $0.isImplicit ? $0 : $0.asOptional } : values
    }

    /// A `var` moves into a cell when it is first captured, so that both sides see each other's changes.
    private func capture(for code: Code, _ frame: inout Frame) throws -> [Value] {
        try charge(code.layout.captures.count + 4)
        return code.layout.captures.map { (capture: Code.Capture) in
            let value: Value = frame.slots[capture.outer]
            if case .captured = value { return value }
            guard capture.isShared, !value.isObject || capture.outer != frame.code.layout.selfSlot else { return value }
            frame.slots[capture.outer] = .captured(makeCell(value))
            return frame.slots[capture.outer]
        }
    }
}
