extension Interpreter {
    /// Runs a function's body. A lone expression, `if` or `switch` is its result.
    func value(of block: CodeBlock, _ frame: inout Frame) throws -> Value {
        if block.statements.count == 1 { return try value(of: block.statements[0], &frame) }
        _ = try execute(block, &frame)
        return frame.takeResult()
    }

    func value(of statement: Statement, _ frame: inout Frame) throws -> Value {
        switch statement.kind {
        case .expression(let expression), .returning(let expression?): return try evaluate(expression, &frame)
        case .branches(let branches, let site):
            let index: Int = try select(branches, site, &frame)
            return index < branches.count ? try value(of: branches[index].body, &frame) : .void
        case .cases(let subject, let cases, let site):
            let index: Int = try select(cases, for: subject, site, &frame)
            if index < cases.count, cases[index].body.statements.count == 1, !cases[index].body.fallsThrough {
                return try value(of: cases[index].body, &frame)
            }
            _ = try run(cases, from: index, &frame)
        default: _ = try execute(statement, &frame)
        }
        return frame.takeResult()
    }

    func execute(_ block: CodeBlock, _ frame: inout Frame) throws -> Flow {
        if block.hasDefer { return try executeDeferring(block.statements[...], &frame) }
        for statement in block.statements {
            let flow: Flow = try execute(statement, &frame)
            guard case .next = flow else { return flow }
        }
        return .next
    }

    func execute(_ statement: Statement, _ frame: inout Frame) throws -> Flow {
        if frame.progress != nil, let flow = try executeNoting(statement, &frame) { return flow }
        switch statement.kind {
        case .expression(let expression): _ = try evaluate(expression, &frame)
        case .declare(let pattern, let type, let initial, let staysLoose):
            var value: Value =
                try initial.map { try evaluate($0, &frame) } ?? (type?.isOptional == true ? .null : .void)
            position = statement.position
            if initial != nil || value.isNil, type != nil || !(staysLoose && value.isNumberLiteral) {
                value = try coerce(value, to: type)
            }
            if case .bind(let slot) = pattern {
                frame.slots[slot] = value
            } else {
                _ = try matches(value, pattern, &frame)
            }
        case .branches(let branches, let site):
            let index: Int = try select(branches, site, &frame)
            if index < branches.count { return try execute(branches[index].body, &frame) }
        case .returning(let expression):
            frame.result = try expression.map { try evaluate($0, &frame) } ?? .void
            return .returned
        case .guarding(let conditions, let otherwise):
            if try !holds(conditions, &frame) { return try execute(otherwise, &frame) }
        case .jump(let flow): return flow
        default: return try executeOther(statement, &frame)
        }
        return .next
    }

    /// The index of the branch to run; their count when there is none.
    func select(_ branches: [Statement.Branch], _ site: ConditionSite, _ frame: inout Frame) throws -> Int {
        var index: Int = 0
        while index < branches.count, try !holds(branches[index].conditions, &frame) { index += 1 }
        if isRecording { note(site, outcome: index) }
        return index
    }

    func select(_ cases: [Statement.Case], for subject: Expression, _ site: ConditionSite, _ frame: inout Frame) throws
        -> Int
    {
        let value: Value = relying(on: try evaluate(subject, &frame))
        position = site.position
        var index: Int = try select(cases, for: value, from: firstCandidate(among: cases, for: value, at: site), &frame)
        // Swift's switches are exhaustive, so a guess is better than no result.
        if index == cases.count, value.unwrapped.isUnknown, !cases.isEmpty {
            index = 0
            for slot in cases[0].alternatives.first?.0.slots ?? [] { frame.slots[slot] = value.unwrapped }
        }
        if isRecording { note(site, outcome: index, value) }
        return index
    }

    /// Binds a loop's pattern to each element that passes its filter, until `body` gives false.
    func loop(
        _ pattern: Pattern, in sequence: Expression, filter: Expression?, _ frame: inout Frame,
        _ body: (inout Frame) throws -> Bool
    ) throws {
        let source: Value = try evaluate(sequence, &frame)
        position = sequence.position
        let isSequence: Bool = try iterate(source.unwrapped) { (element: Value) in
            position = sequence.position
            guard try matches(element, pattern, &frame), try filter.map({ try holds($0, &frame) }) ?? true else {
                return true
            }
            return try body(&frame)
        }
        if !isSequence { warn("cannot loop over \(type(of: source).name)") }
    }

    func holds(_ conditions: [Statement.Condition], _ frame: inout Frame) throws -> Bool {
        for condition in conditions {
            switch condition {
            case .test(let test): if try !holds(test, &frame) { return false }
            case .match(let pattern, let type, let source, let site):
                var value: Value = try evaluate(source, &frame)
                rely(on: value)
                if let type, !value.isNil { value = try coerce(value.unwrappedOnce, to: type).asOptional }
                let result: Bool = try matches(value, pattern, &frame)
                if isRecording { note(site, outcome: result ? 1 : 0, value) }
                if !result { return false }
            }
        }
        return true
    }

    @inline(never)
    private func executeOther(_ statement: Statement, _ frame: inout Frame) throws -> Flow {
        var outcome: Flow = .next
        /// Tells whether the loop goes on.
        func absorb(_ flow: Flow, label: Int) -> Bool {
            if flow == .next || flow == .continued(label) { return true }
            if flow != .broke(label) { outcome = flow }
            return false
        }
        switch statement.kind {
        case .cases(let subject, let cases, let site):
            return try run(cases, from: try select(cases, for: subject, site, &frame), &frame)
        case .forLoop(let pattern, let sequence, let filter, let body, let label):
            try loop(pattern, in: sequence, filter: filter, &frame) {
                absorb(try execute(body, of: statement, &$0), label: label)
            }
        case .whileLoop(let conditions, let body, let testsFirst, let label):
            if testsFirst, try !holds(conditions, &frame) { break }
            repeat {
                position = statement.position
                try charge()
            } while try absorb(execute(body, of: statement, &frame), label: label) && holds(conditions, &frame)
        case .doBlock(let body, let catches):
            do {
                return try execute(body, &frame)
            } catch let error as ThrownError {
                let index: Int = try select(catches, for: error.value, &frame)
                guard index < catches.count else { throw error }
                return try execute(catches[index].body, &frame)
            }
        case .breakable(let inner, let label): _ = absorb(try execute(inner, &frame), label: label)
        case .throwing(let expression):
            try charge(8)
            throw ThrownError(
                value: try coerce(evaluate(expression, &frame), to: frame.code.signature.thrown),
                position: statement.position)
        default: break
        }
        return outcome
    }

    private func select(_ cases: [Statement.Case], for value: Value, from start: Int = 0, _ frame: inout Frame) throws
        -> Int
    {
        for index in start..<cases.count {
            for (pattern, filter) in cases[index].alternatives {
                if try matches(value, pattern, &frame), try filter.map({ try holds($0, &frame) }) ?? true {
                    return index
                }
            }
        }
        return cases.count
    }

    private func run(_ cases: [Statement.Case], from first: Int, _ frame: inout Frame) throws -> Flow {
        for item in cases[first...] {
            let flow: Flow = try execute(item.body, &frame)
            if flow != .fellThrough { return flow == .broke(Flow.switchLabel) ? .next : flow }
        }
        return .next
    }

    private func executeDeferring(_ statements: ArraySlice<Statement>, _ frame: inout Frame) throws -> Flow {
        var deferred: [CodeBlock] = []
        func unwind() throws {
            let wasInDefer: Bool = frame.isInDefer
            frame.isInDefer = true
            defer { frame.isInDefer = wasInDefer }
            while let block = deferred.popLast() { _ = try execute(block, &frame) }
        }
        var flow: Flow = .next
        do {
            for statement in statements where flow == .next {
                if case .deferring(let block) = statement.kind {
                    deferred.append(block)
                } else {
                    flow = try execute(statement, &frame)
                }
            }
        } catch let error as ThrownError {
            try unwind()
            throw error
        }
        try unwind()
        return flow
    }
}
