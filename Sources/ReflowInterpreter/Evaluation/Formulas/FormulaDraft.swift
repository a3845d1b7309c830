/// Turns expressions into the nodes of a formula. Each method gives a node, or nil for what no formula can hold.
struct FormulaDraft {
    private static let mostNodes: Int = 48

    private(set) var nodes: [Formula.Node] = []
    private(set) var fields: [Symbol] = []
    private(set) var calls: [Formula.Call] = []
    private(set) var arguments: [Int] = []
    private(set) var decides: Bool = false
    /// For the formula of a whole function, which has no frame.
    private let function: Code.Layout?
    private var fuel: Int = mostNodes

    init(function: Code.Layout? = nil) { self.function = function }

    private mutating func append(_ node: Formula.Node) -> Int {
        nodes.append(node)
        return nodes.count - 1
    }

    mutating func add(_ kind: Expression.Kind) -> Int? {
        fuel -= 1
        guard fuel > 0 else { return nil }
        switch kind {
        case .constant(let value): return Scalar(literal: value).map { append(.constant($0)) }
        case .binary(let operation, let left, let right): return add(operation.kind, left, right)
        case .comparison(let operation, let left, let right, _):
            decides = true
            return add(operation.kind, left, right)
        case .and(let left, let right): return add(.and, left, right)
        case .or(let left, let right): return add(.or, left, right)
        case .flag(let test, _):
            decides = true
            return add(test.kind)
        case .unary(let operation, let operand) where operation.kind == .not:
            return add(operand.kind).map { append(.not($0)) }
        case .ternary(let test, let first, let second):
            return choice(add(test.kind), add(first.kind), add(second.kind))
        case .call(let callee, let arguments): return add(call: callee, arguments)
        default: return path(kind).flatMap { add(reading: $0) }
        }
    }

    mutating func store(_ kind: Expression.Kind) -> Formula.Store? {
        guard case .assign(let place, let source, let operation) = kind, let target = path(place.kind),
            var value = add(source.kind)
        else { return nil }
        if let operation, let old = add(reading: target) { value = append(.binary(operation.kind, old, value)) }
        var widensLiterals = false
        if case .local(_, let type) = place.kind { widensLiterals = type == nil || type?.primitive == .double }
        return Formula.Store(value: value, target: target, widensLiterals: widensLiterals)
    }

    /// Lets the next expression be as large as the first.
    mutating func refuel() { fuel = Self.mostNodes }

    /// What statements return, where they only test and return.
    mutating func add(result statements: ArraySlice<Statement>, isWholeBody: Bool) -> Int? {
        let isValue: Bool = isWholeBody && statements.count == 1
        switch statements.first?.kind {
        case .returning(let expression?): return add(expression.kind)
        case .expression(let expression) where isValue: return add(expression.kind)
        case .guarding(let conditions, let otherwise):
            guard let test = add(conditions) else { return nil }
            return choice(
                test, add(result: statements.dropFirst(), isWholeBody: false),
                add(result: otherwise.statements[...], isWholeBody: false))
        case .branches(let branches, _):
            return add(branches[...], before: statements.dropFirst(), isValue: isValue)
        default: return nil
        }
    }

    private mutating func path(_ kind: Expression.Kind) -> Formula.Path? {
        switch kind {
        case .local(let slot, _): return Formula.Path(slot: slot)
        case .name(let name, let selfSlot?): return field(name, of: Formula.Path(slot: selfSlot))
        case .member(let base, let name):
            if case .member = base.kind { return nil }
            return path(base.kind).flatMap { field(name, of: $0) }
        case .index(let base, let arguments):
            guard case .local(let slot, _) = base.kind, arguments.count == 1, arguments[0].label == nil else {
                return nil
            }
            return add(arguments[0].value.kind).map { Formula.Path(slot: slot, index: $0) }
        default: return nil
        }
    }

    private mutating func add(
        _ branches: ArraySlice<Statement.Branch>, before rest: ArraySlice<Statement>, isValue: Bool
    ) -> Int? {
        guard let branch = branches.first else { return add(result: rest, isWholeBody: false) }
        if branch.conditions.isEmpty { return add(result: branch.body.statements[...], isWholeBody: isValue) }
        guard let test = add(branch.conditions),
            let taken = add(result: branch.body.statements[...], isWholeBody: isValue)
        else { return nil }
        return choice(test, taken, add(branches.dropFirst(), before: rest, isValue: isValue))
    }

    mutating func add(_ conditions: [Statement.Condition]) -> Int? {
        decides = true
        var all: Int?
        for condition in conditions {
            guard case .test(let test) = condition, let node = add(test.kind) else { return nil }
            all = all.map { append(.binary(.and, $0, node)) } ?? node
        }
        return all
    }

    private mutating func add(call callee: Expression, _ written: [ArgumentExpression]) -> Int? {
        guard case .name(let name, let selfSlot) = callee.kind else { return nil }
        if TypeName.primitives[name] == .double, written.count == 1, written[0].label == nil {
            return add(written[0].value.kind).map { append(.toDouble($0)) }
        }
        guard !name.isCapitalized, written.count <= ScalarArguments.capacity else { return nil }
        var passed: [Int] = []
        for argument in written {
            guard !argument.isInout, let node = add(argument.value.kind) else { return nil }
            passed.append(node)
        }
        arguments += passed
        calls.append(
            Formula.Call(
                key: Resolver.key(of: callee), arguments: arguments.indices.suffix(passed.count), selfSlot: selfSlot))
        return append(.call(calls.count - 1))
    }

    private mutating func add(reading path: Formula.Path) -> Int? {
        guard let function else {
            return append(path.index == nil && path.field == nil ? .local(path.slot) : .read(path))
        }
        guard path.index == nil else { return nil }
        guard let field = path.field else {
            return function.parameters.firstIndex(of: path.slot).map { append(.parameter($0)) }
        }
        return path.slot == function.selfSlot ? append(.ownField(field)) : nil
    }

    private mutating func add(_ kind: Operator.Kind, _ left: Expression, _ right: Expression) -> Int? {
        guard let first = add(left.kind), let second = add(right.kind) else { return nil }
        return append(.binary(kind, first, second))
    }

    private mutating func choice(_ test: Int?, _ first: Int?, _ second: Int?) -> Int? {
        guard let test, let first, let second else { return nil }
        return append(.choice(test: test, first, second))
    }

    private mutating func field(_ name: Symbol, of base: Formula.Path) -> Formula.Path? {
        guard base.field == nil else { return nil }
        fields.append(name)
        return Formula.Path(slot: base.slot, index: base.index, field: fields.count - 1)
    }
}
