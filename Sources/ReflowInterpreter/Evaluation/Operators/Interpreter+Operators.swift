extension Interpreter {
    package func apply(_ operation: Operator, _ left: Value, _ right: Value) throws -> Value {
        let result: Value?
        switch (left, right) {
        case (.int(let a), .int(let b)), (.int(let a), .number(let b, _)), (.number(let a, _), .int(let b)):
            result = try arithmetic(operation.kind, a, b)
        case (.double(let a), .double(let b)), (.double(let a), .number(_, let b)), (.number(_, let a), .double(let b)):
            result = Self.arithmetic(operation.kind, a, b)
        case (.number(let a, let x), .number(let b, let y)):
            let whole: Value? = try arithmetic(operation.kind, a, b)
            guard case .int(let reading) = whole else { return try whole ?? applyOther(operation, left, right) }
            result = .number(reading, Self.arithmetic(operation.kind, x, y)?.asDouble ?? Double(reading))
        default: result = nil
        }
        return try result ?? applyOther(operation, left, right)
    }

    package func apply(_ operation: Operator, _ operand: Value) throws -> Value {
        switch (operation.kind, operand) {
        case (_, .unknown): return operand
        case (.not, .bool(let value)): return .bool(!value)
        case (.add, _) where operand.asDouble != nil: return operand
        case (.subtract, .double(let value)): return .double(-value)
        case (.subtract, .float(let value)): return .float(-value)
        case (.subtract, .number), (.subtract, .int), (.subtract, .sized):
            return try apply(operation, .number(0, 0), operand)
        case (.complement, .int(let value)), (.complement, .number(let value, _)): return .int(~value)
        case (.complement, .sized(let bits, let kind)): return kind.truncating(Int128(~bits))
        case (_, .wrapped(let inner)): return try apply(operation, inner)
        case (_, .implicit(let chain)):
            if let value = try resolve(chain, as: .doubleType) { return try apply(operation, value) }
        default: break
        }
        return try declaredOperation(operation.symbol, [operand]) ?? nativeOperation(operation.symbol, [operand])
            ?? unknown(operation.symbol.text, "cannot apply '\(operation.symbol)' to \(type(of: operand).name)")
    }

    /// A compound assignment. Appending happens in place.
    package func update(_ value: inout Value, by operation: Operator, _ operand: Value) throws {
        switch (operation.kind, value) {
        case (.add, .string(var text)):
            guard let suffix = operand.asString else { break }
            value = .void
            defer { value = .string(text) }
            try checkSize(text.utf8.count + suffix.utf8.count, bytesEach: 1)

            let address: Int = text.storageAddress
            text += suffix
            return try allocate(text.storageAddress == address ? suffix.utf8.count : text.utf8.count, bytesEach: 1)
        case (.add, .array(var elements, let form)):
            guard let more = try values(of: operand) else { break }
            let address: Int = elements.storageAddress
            value = .void
            defer { value = .array(elements, form) }
            try checkSize(elements.count + more.count)
            elements += more
            return try allocate(elements.storageAddress == address ? more.count : elements.count)
        default: break
        }
        if operation.kind == .custom || value.asDouble == nil || operand.asDouble == nil {
            var arguments: [Argument] = [Argument(value), Argument(operand)]
            if try declaredOperation(operation.assigning, &arguments) != nil {
                value = arguments[0].value
                return
            }
        }
        value = try coerce(try apply(operation, value, operand), like: value)
    }

    func makeRange(_ lower: Value?, _ upper: Value?, isClosed: Bool) throws -> Value {
        guard var start = lower?.unwrapped, var end = upper?.unwrapped else {
            return .range(ValueRange(lower: lower?.unwrapped, upper: upper?.unwrapped, isClosed: isClosed))
        }
        if start.isUnknown || end.isUnknown { return start.isUnknown ? start : end }
        if start.declaredType != nil || end.declaredType != nil,
            let own = try declaredOperation(isClosed ? "..." : "..<", [start, end])
        {
            return own
        }
        try align(&start, &end)
        if let low = start.asDouble, let high = end.asDouble, !(low <= high) {
            throw trap(
                "a range needs its lower bound (\(start.summary)) to be at most its upper bound (\(end.summary))")
        }
        return .range(ValueRange(lower: start, upper: end, isClosed: isClosed))
    }

    package func contains(_ range: ValueRange, _ value: Value) throws -> Bool {
        if let lower = range.lower, try isLess(value, lower) { return false }
        guard let upper = range.upper else { return true }
        return range.isClosed ? try !isLess(upper, value) : try isLess(value, upper)
    }

    /// An operator that source declares, in an operand's type or at the top level.
    func declaredOperation(_ symbol: Symbol, _ operands: [Value]) throws -> Value? {
        var arguments: [Argument] = operands.map { Argument($0) }
        return try declaredOperation(symbol, &arguments)
    }

    func nativeOperation(_ symbol: Symbol, _ operands: [Value]) throws -> Value? {
        var arguments: [Argument] = operands.map { Argument($0) }
        for operand in operands {
            var receiver: Value = .type(type(of: operand))
            if let result = try invokeNative(
                symbol, of: memberTable(of: operand), isStatic: true, on: &receiver, &arguments)
            {
                return result
            }
        }
        return nil
    }

    /// Gives a loose operand the type of the other.
    func align(_ left: inout Value, _ right: inout Value) throws {
        func adapt(_ loose: Value, to other: Value) throws -> Value {
            switch (loose, other) {
            case (.implicit(let chain), .number) where chain.soleName == "zero": .number(0, 0)
            case (.implicit(let chain), .implicit), (.implicit(let chain), .number):
                try resolve(chain, as: .doubleType) ?? resolve(chain, as: .intType) ?? loose
            case (.implicit(let chain), .literal): try resolve(chain, as: .stringType) ?? loose
            case (.implicit, _), (.number, .double), (.number, .float), (.double, .float), (.array, .set),
                (.array, .record):
                try coerce(loose, like: other)
            case (.literal, .native), (.literal, .record), (.literal, .enumCase), (.number, .record),
                (.number, .native), (.dictionary, .record):
                try coerce(loose, like: other)
            default: loose
            }
        }
        left = try adapt(left, to: right)
        right = try adapt(right, to: left)
    }

    private func declaredOperation(_ symbol: Symbol, _ arguments: inout [Argument]) throws -> Value? {
        for index in arguments.indices {
            guard let group = memberTable(of: arguments[index].value).statics[symbol],
                let function = try overload(
                    group.functions, arguments, on: .type(type(of: arguments[index].value)), by: .plausible)
            else { continue }
            var receiver: Value = .type(type(of: arguments[index].value))
            return try run(function, self: &receiver, arguments: &arguments)
        }
        guard let group = program.globals[symbol],
            let function = try overload(group.functions, arguments, by: .plausible)
        else { return nil }
        return try run(function, arguments: &arguments)
    }

    @inline(never)
    private func applyOther(_ operation: Operator, _ left: Value, _ right: Value) throws -> Value {
        var (first, second): (Value, Value) = (left.unwrapped, right.unwrapped)
        if first.isUnknown || second.isUnknown { return first.isUnknown ? first : second }
        if first.declaredType != nil || second.declaredType != nil, !first.isNil, !second.isNil,
            let result = try declaredOperation(operation.symbol, [first, second])
        {
            return result
        }
        switch operation.kind {
        case .equal: return .bool(try equals(first, second))
        case .notEqual: return .bool(try !equals(first, second))
        case .less: return .bool(try isLess(first, second))
        case .greater: return .bool(try isLess(second, first))
        case .lessOrEqual: return .bool(try !isLess(second, first))
        case .greaterOrEqual: return .bool(try !isLess(first, second))
        case .identical: return .bool(first.isSame(as: second))
        case .notIdentical: return .bool(!first.isSame(as: second))
        case .matches: return .bool(try matches(second, expected: first))
        case .and: return .bool(first.asBool == true && second.asBool == true)
        case .or: return .bool(first.asBool == true || second.asBool == true)
        default: break
        }
        // A library type may take a literal as it is, as a `Duration` does in `span * 2`.
        if case .native = first, second.isNumberLiteral,
            let result = try nativeOperation(operation.symbol, [first, second])
        {
            return result
        }
        try align(&first, &second)
        if case .implicit(let chain) = first, operation.kind != .custom, second.isLoose || second.asDouble != nil {
            // In `.now + 60`, the operator waits for the type along with the chain.
            return .implicit(try extend(chain, by: .call(operation.symbol, [Argument(second)])))
        }
        if let result = try mixedArithmetic(operation.kind, first, second) { return result }
        if operation.kind == .add, let a = first.asString, let b = second.asString {
            try allocate(a.utf8.count + b.utf8.count, bytesEach: 1)
            return .string(a + b)
        }
        if let result = try declaredOperation(operation.symbol, [first, second])
            ?? nativeOperation(operation.symbol, [first, second])
        {
            return result
        }
        if first.isArray, second.isArray, let type = first.collectionType ?? second.collectionType {
            (first, second) = (try coerce(first, to: type), try coerce(second, to: type))
        }
        if operation.kind == .add, first.isArray || second.isArray, let a = try values(of: first),
            let b = try values(of: second)
        {
            try allocate(a.count + b.count)
            var joined: [Value] = a + b
            if first.isLoose != second.isLoose { try unify(&joined) }
            return .array(joined, form((first.collectionType ?? second.collectionType)?.element))
        }
        return unknown(
            operation.symbol.text,
            "cannot apply '\(operation.symbol)' to \(type(of: first).name) and \(type(of: second).name)")
    }
}
