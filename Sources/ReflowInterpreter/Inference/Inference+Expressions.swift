extension Inference {
    @discardableResult
    func type(of expression: Expression, expecting: RuntimeType? = nil) -> InferredType? {
        fuel -= 1
        guard fuel > 0, LargeStack.address > LargeStack.floor else { return nil }
        let expected: RuntimeType? = expecting.flatMap { $0.isUndetermined ? nil : $0 }
        var found: InferredType? = work(outTypeOf: expression, expecting: expected)
        if let literal = found, literal.isLiteral, let expected, !expected.contains(where: \.isUndetermined) {
            let wanted: RuntimeType = literal.type.isOptional ? expected : expected.nonOptional
            // Where any value will do, a literal is of its default type.
            found =
                wanted.name == "Any" ? InferredType(literal.type) : wanted.isExistential ? found : InferredType(wanted)
        }
        facts[ObjectIdentifier(expression)] = BodyTypes.Fact(type: found, expected: expected)
        return found
    }

    /// Says what is wanted of an expression that has been gone through already.
    func expect(_ wanted: RuntimeType?, of expression: Expression) {
        guard let wanted, !wanted.isUndetermined, let fact = facts[ObjectIdentifier(expression)] else { return }
        let isSettled: Bool = fact.type?.firm.map { !$0.contains(where: \.isUndetermined) } == true
        if isSettled || (wanted.isExistential && fact.type == nil) {
            facts[ObjectIdentifier(expression)]?.expected = wanted
        } else {
            type(of: expression, expecting: wanted)
        }
    }

    private func work(outTypeOf expression: Expression, expecting: RuntimeType?) -> InferredType? {
        let bool: InferredType? = InferredType(resolver.libraryType(.boolType))
        switch expression.kind {
        case .constant(let value): return type(ofConstant: value, expecting: expecting)
        case .interpolation(_, let segments):
            for argument in segments.joined() {
                // Nothing tells a literal in an interpolation another type.
                if let found = type(of: argument.value), found.isLiteral, argument.label == nil {
                    expect(found.type, of: argument.value)
                }
            }
            return InferredType(resolver.libraryType(.stringType), isLiteral: true)
        case .local(let slot, _):
            want(expecting, ofSlot: slot)
            return self[slot: slot]
        case .superValue(let slot):
            return self[slot: slot]?.map {
                if case .declared(let own) = $0 { resolver.superclass(of: own) } else { nil }
            }
        case .name(let name, let selfSlot): return type(named: name, selfSlot: selfSlot)
        case .member(let base, let name):
            return type(of: base, expecting: base.isImplicit ? expecting : nil).flatMap { member(name, of: $0) }
        case .call(let callee, let arguments): return type(ofCall: callee, arguments, expecting: expecting)
        case .index(let base, let arguments):
            return call(.subscripting, on: type(of: base), arguments, expecting: expecting)
        case .array(let elements):
            let element: RuntimeType? = expecting.flatMap {
                $0.element ?? resolver.memberType("Element", of: $0.nonOptional)
            }
            return common(elements, expecting: element, default: .undetermined)?.map(RuntimeType.array).map(
                Self.asLiteral)
        case .dictionary(let keys, let values):
            let wanted: [RuntimeType] = expecting?.nonOptional.parts ?? []
            let sides: [InferredType?] = [keys, values].enumerated().map {
                common($1, expecting: wanted.count == 2 ? wanted[$0] : nil, default: .undetermined)
            }
            return InferredType(
                .dictionary(sides[0]?.type ?? .undetermined, sides[1]?.type ?? .undetermined), isLiteral: true)
        case .tuple(let elements, let labels):
            let wanted: [RuntimeType] = expecting?.nonOptional.parts ?? []
            let parts: [InferredType?] = elements.enumerated().map {
                type(of: $1, expecting: wanted.count == elements.count ? wanted[$0] : nil)
            }
            return InferredType(
                .tuple(parts.map { $0?.type ?? .undetermined }, labels: labels),
                isLiteral: parts.contains { $0?.isLiteral == true })
        case .closure, .keyPath:
            guard case .function(let parameters, let result) = expecting?.nonOptional else {
                return type(ofFunction: expression, taking: nil, expecting: nil)
            }
            return type(ofFunction: expression, taking: parameters.map { InferredType($0) }, expecting: result)
        case .type(let name): return InferredType(.metatype(written(name)))
        case .binary(let operation, let left, let right):
            return type(applying: operation, left, right, expecting: expecting)
        case .comparison(_, let left, let right, _):
            _ = common([left, right], expecting: nil)
            return bool
        case .unary(let operation, let operand):
            let found: InferredType? = type(of: operand, expecting: operation.kind == .custom ? nil : expecting)
            return operation.kind == .custom ? nil : found
        case .range(let lower, let upper, let isClosed):
            let kind: Symbol = ValueRange(
                lower: lower.map { _ in .void }, upper: upper.map { _ in .void }, isClosed: isClosed
            ).typeName
            let bound: RuntimeType? = expecting.flatMap { $0.base.name == kind.text ? $0.parts.first : nil }
            return common([lower, upper].compactMap { $0 }, expecting: bound)?.map {
                .generic(resolver.libraryType(kind), [$0])
            }
        case .and(let left, let right), .or(let left, let right):
            for side in [left, right] { type(of: side, expecting: bool?.type) }
            return bool
        case .flag(let test, _): return type(of: test, expecting: bool?.type)
        case .coalesce(let left, let right): return type(coalescing: left, right, expecting: expecting)
        case .ternary(let test, let first, let second):
            type(of: test)
            return common([first, second], expecting: expecting)
        case .assign(let target, let source, let operation):
            let wanted: RuntimeType? = type(of: target)?.firm
            type(of: source, expecting: operation == nil || wanted.map(isArithmetic) == true ? wanted : nil)
            return InferredType(.void)
        case .chain(let inner), .attempt(let inner, isForced: false):
            return type(of: inner, expecting: expecting?.nonOptional)?.map { $0.isOptional ? $0 : .optional($0) }
        case .attempt(let inner, isForced: true), .doubtful(let inner, _): return type(of: inner, expecting: expecting)
        case .unwrap(let base): return type(of: base)?.map(\.nonOptional)
        case .force(let base): return type(of: base, expecting: expecting.map(RuntimeType.optional))?.map(\.nonOptional)
        case .cast(let inner, let name, let kind):
            let target: RuntimeType = written(name)
            type(of: inner, expecting: kind == .coerce ? target : nil)
            return kind == .test ? bool : InferredType(kind == .conditional ? .optional(target) : target)
        case .choice(let statement): return type(ofChoice: statement, expecting: expecting)
        case .accessors(let accessors): return InferredType(accessors.type.map(written))
        case .expansion(let pattern, _), .labelled(let pattern, _):
            type(of: pattern)
            return nil
        case .discard, .unsupported, .failure, .overloads: return nil
        }
    }

    private static func asLiteral(_ inferred: InferredType) -> InferredType {
        var literal: InferredType = inferred
        literal.isLiteral = inferred.isLiteral || inferred.type.contains(where: \.isUndetermined)
        return literal
    }

    private func type(ofConstant value: Value, expecting: RuntimeType?) -> InferredType? {
        switch value {
        case .null: return InferredType(expecting)
        case .implicit(let chain):
            guard let expecting, let name = chain.soleName else { return nil }
            if name == .noneCase, expecting.isOptional { return InferredType(expecting) }
            return InferredType(.metatype(expecting.nonOptional)).flatMap { member(name, of: $0) }
                ?? (expecting.isExistential ? nil : InferredType(expecting.nonOptional))
        case .function: return nil
        case .double: return InferredType(resolver.libraryType(.doubleType), isLiteral: true)
        default: return InferredType(resolver.type(of: value), isLiteral: value.isLoose)
        }
    }

    /// The one type of several expressions, which each of them then learns.
    private func common(_ expressions: [Expression], expecting: RuntimeType?, default fallback: RuntimeType? = nil)
        -> InferredType?
    {
        // The rows of a long table say nothing new.
        let shown: ArraySlice<Expression> = expressions.prefix(256)
        let types: [InferredType?] = shown.map { type(of: $0, expecting: expecting) }
        if let expecting, !expecting.contains(where: \.isUndetermined), fallback != nil {
            return InferredType(expecting)
        }
        guard var joined = InferredType.joining(types) else { return nil }
        if shown.contains(where: \.isNilLiteral) { joined.type = .optional(joined.type.nonOptional) }
        if !joined.isLiteral || joined.type.primitive == .double, expecting == nil {
            for (expression, found) in zip(shown, types) where found?.firm == nil && !joined.isLiteral {
                expect(joined.type, of: expression)
            }
        }
        return joined
    }

    private func type(coalescing left: Expression, _ right: Expression, expecting: RuntimeType?) -> InferredType? {
        let optional: InferredType? = type(of: left, expecting: expecting.map { .optional($0.nonOptional) })
        let wrapped: RuntimeType? = optional?.firm?.nonOptional
        let fallback: InferredType? = type(
            of: right, expecting: wrapped?.contains(where: \.isUndetermined) == false ? wrapped : expecting)
        if let known = fallback?.firm {
            expect(.optional(known.nonOptional), of: left)
            if known.isOptional || wrapped == nil { return fallback }
        }
        return optional?.map(\.nonOptional)
    }

    /// Whether its operators take and give the type itself.
    private func isArithmetic(_ type: RuntimeType) -> Bool {
        if case .array = type { return true }
        return type.primitive != nil || type.isDependent || resolver.memberTable(of: type).names["Numeric"] != nil
    }

    private func type(applying operation: Operator, _ left: Expression, _ right: Expression, expecting: RuntimeType?)
        -> InferredType?
    {
        let sides: [InferredType?] = [type(of: left), type(of: right)]
        if operation.kind.isShift { return sides[0] }
        let firm: [RuntimeType] = sides.compactMap { $0?.firm }
        guard operation.kind != .custom, firm.allSatisfy(isArithmetic) else {
            let operands: [ArgumentExpression] = [left, right].map { ArgumentExpression(value: $0) }
            let forms: [FunctionSignature] =
                firm.flatMap { signatures(operation.symbol, of: $0, isStatic: true) }
                + (resolver.program.globals[operation.symbol]?.functions.map(\.body.signature) ?? [])
            return call(forms, on: InferredType(firm.first), operands, given: sides, expecting: expecting)
        }
        // An operand of no known type may be anything, unless the other is no literal.
        let wanted: RuntimeType? =
            firm.first ?? expecting.flatMap { isArithmetic($0.nonOptional) ? $0.nonOptional : nil }
        guard let wanted else {
            // A function that is overloaded by its result takes the type of the literal beside it.
            for (side, other) in [(left, sides[1]), (right, sides[0])]
            where other?.isLiteral == true && side.callsBareName && facts[ObjectIdentifier(side)]?.type == nil {
                facts[ObjectIdentifier(side)]?.expected = other?.type
            }
            return InferredType.joining(sides)
        }
        for (side, found) in zip([left, right], sides) where found?.isLiteral == true || side.isImplicit {
            expect(wanted, of: side)
        }
        for (side, found) in zip([left, right], sides)
        where found == nil && side.callsBareName && wanted.primitive != nil {
            facts[ObjectIdentifier(side)]?.expected = wanted
        }
        return sides.contains { $0 == nil } && firm.isEmpty ? nil : InferredType(wanted)
    }
}

extension Expression {
    /// Whether it starts with a `.member`, and so takes its type from what it meets.
    var isImplicit: Bool {
        switch kind {
        case .constant(let value): value.isImplicit
        case .member(let base, _), .call(let base, _): base.isImplicit
        default: false
        }
    }

    fileprivate var callsBareName: Bool {
        if case .call(let callee, _) = kind, case .name = callee.kind { true } else { false }
    }

    var isNilLiteral: Bool { if case .constant(.null) = kind { true } else { false } }
}
