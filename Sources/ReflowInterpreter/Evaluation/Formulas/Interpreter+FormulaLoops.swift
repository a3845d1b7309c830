extension Interpreter {
    /// Runs a loop's body once.
    @inline(__always) func execute(_ body: CodeBlock, of statement: Statement, _ frame: inout Frame) throws -> Flow {
        guard let loop = statement.loop, frame.progress == nil, !(isRecording && loop.formula.decides) else {
            return try execute(body, &frame)
        }
        return try run(loop.body, of: loop, &frame)
    }

    private func run(_ range: Range<Int>, of loop: FormulaLoop, _ frame: inout Frame) throws -> Flow {
        for index in range {
            let flow = try run(step: index, of: loop, &frame) ?? execute(loop.statements[index], &frame)
            guard case .next = flow else { return flow }
        }
        return .next
    }

    /// Nil when the statement has yet to run.
    @inline(__always) private func run(step index: Int, of loop: FormulaLoop, _ frame: inout Frame) throws -> Flow? {
        switch loop.steps[index] {
        case .store(let store): return try perform(store, of: loop.formula, &frame) ? .next : nil
        case .declare(let slot, let node, let type):
            guard let value = compute(node, of: loop.formula, frame.slots).converted(to: type).value else { return nil }
            frame.slots[slot] = value
            return .next
        case .branch(let test, let taken, let otherwise):
            guard case .bool(let holds) = compute(test, of: loop.formula, frame.slots) else { return nil }
            return try run(holds ? taken : otherwise, of: loop, &frame)
        case .repeating(let test, let body, let label):
            while case .bool(let holds) = compute(test, of: loop.formula, frame.slots) {
                guard holds else { return .next }
                if steps >= checkpoint { position = loop.statements[index].position }
                try charge(0)
                steps &+= 1
                let flow = try run(body, of: loop, &frame)
                if flow == .next || flow == .continued(label) { continue }
                return flow == .broke(label) ? .next : flow
            }
            return nil
        case .other: return nil
        }
    }
}
