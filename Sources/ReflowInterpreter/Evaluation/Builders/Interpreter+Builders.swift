/// Result builders.
extension Interpreter {
    func builder(named name: TypeName) -> Builder? {
        guard let last = name.name else { return nil }
        if last == .viewBuilder { return .view }
        if case .declared(let type) = resolve(name) {
            return type.attributes.contains("resultBuilder") ? .declared(type) : nil
        }
        return last.text.hasSuffix("Builder") ? .view : nil
    }

    func build(_ block: CodeBlock, with builder: Builder, _ frame: inout Frame) throws -> Value {
        guard case .declared(let type) = builder else { return try buildViews(block, &frame) }
        let result: Value = try build(block, with: type, &frame)
        return try step("buildFinalResult", of: type, [Argument(result)]) ?? result
    }

    private func buildViews(_ block: CodeBlock, _ frame: inout Frame) throws -> Value {
        if block.statements.count == 1, case .expression(let only) = block.statements[0].kind {
            let value: Value = try evaluate(only, &frame)
            builtPosition = block.statements[0].position
            return value
        }
        var items: [Built.Item] = []
        for (slot, statement) in block.statements.enumerated() {
            var branch: Int?
            let value: Value
            switch statement.kind {
            case .expression(let expression): value = try evaluate(expression, &frame)
            case .branches(let branches, let site):
                let index: Int = try select(branches, site, &frame)
                (branch, value) = (index, index < branches.count ? try buildViews(branches[index].body, &frame) : .null)
            case .cases(let subject, let cases, let site):
                let index: Int = try select(cases, for: subject, site, &frame)
                (branch, value) = (index, index < cases.count ? try buildViews(cases[index].body, &frame) : .null)
            case .doBlock(let body, let catches) where catches.isEmpty: value = try buildViews(body, &frame)
            default:
                _ = try execute(statement, &frame)
                continue
            }
            if value.isVoid && branch == nil { continue }
            var position: SourcePosition = statement.position
            if branch != nil, !value.isNil, !value.isBuilt { position = builtPosition }
            items.append(
                Built.Item(
                    slot: slot, branch: branch, position: position,
                    value: value.isVoid ? .null : relying(on: value.unwrapped)))
        }
        return .built(Built(items))
    }

    private func build(_ block: CodeBlock, with type: DeclaredType, _ frame: inout Frame) throws -> Value {
        var parts: [Value] = []
        for statement in block.statements {
            if let part = try build(statement, with: type, &frame) { parts.append(part) }
        }
        if let first = parts.first,
            var result = try step("buildPartialBlock", of: type, [Argument(first, label: "first")])
        {
            for part in parts.dropFirst() {
                let arguments: [Argument] = [Argument(result, label: "accumulated"), Argument(part, label: "next")]
                result = try step("buildPartialBlock", of: type, arguments) ?? result
            }
            return result
        }
        return try step("buildBlock", of: type, parts.map { Argument($0) })
            ?? missing("buildBlock", on: .type(.declared(type)))
    }

    private func build(_ statement: Statement, with type: DeclaredType, _ frame: inout Frame) throws -> Value? {
        func either(_ index: Int, _ body: CodeBlock) throws -> Value {
            let value: Value = try build(body, with: type, &frame)
            return try step("buildEither", of: type, [Argument(value, label: index == 0 ? "first" : "second")]) ?? value
        }
        switch statement.kind {
        case .expression(let expression):
            let value: Value = try evaluate(expression, &frame)
            return value.isVoid ? nil : try step("buildExpression", of: type, [Argument(value)]) ?? value
        case .branches(let branches, let site):
            let index: Int = try select(branches, site, &frame)
            if branches.last?.conditions.isEmpty == true { return try either(index, branches[index].body) }
            let value: Value? = index < branches.count ? try build(branches[index].body, with: type, &frame) : nil
            return try step("buildOptional", of: type, [Argument(.optional(value))]) ?? value
        case .cases(let subject, let cases, let site):
            let index: Int = try select(cases, for: subject, site, &frame)
            return index < cases.count ? try either(index, cases[index].body) : nil
        case .forLoop(let pattern, let sequence, let filter, let body, _):
            var rounds: [Value] = []
            try loop(pattern, in: sequence, filter: filter, &frame) { (frame: inout Frame) in
                rounds.append(try build(body, with: type, &frame))
                return true
            }
            return try step("buildArray", of: type, [Argument(.array(rounds))])
        default:
            _ = try execute(statement, &frame)
            return nil
        }
    }

    private func step(_ name: Symbol, of type: DeclaredType, _ arguments: [Argument]) throws -> Value? {
        var receiver: Value = .type(.declared(type))
        var arguments: [Argument] = arguments
        return try invokeMethodIfPresent(name, on: &receiver, &arguments)
    }
}
