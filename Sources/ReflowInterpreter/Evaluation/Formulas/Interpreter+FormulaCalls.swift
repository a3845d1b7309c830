extension Interpreter {
    /// Notes that the call which is being evaluated runs a function that is a formula.
    func noteCall(of formula: Formula, _ code: Code, named name: Symbol, on receiver: Value, _ arguments: [Argument]) {
        guard case .call(let callee, _) = callSite?.kind, case .name(name, _) = callee.kind,
            generics.bindings.isEmpty, arguments.count == code.parameters.count,
            formulaCallees[key: Resolver.key(of: callee)] == nil
        else { return }
        var owner: TypeDeclaration?
        if !receiver.isVoid {
            guard case .record(let record) = receiver, record.type.declaration.inner.generics.isEmpty else { return }
            owner = record.type.declaration
        }
        formulaCallees[key: Resolver.key(of: callee)] = FormulaCallee(
            name: callee, formula: formula, signature: code.signature, owner: owner)
    }

    func compute(
        _ call: Formula.Call, of formula: Formula, _ slots: borrowing [Value], _ outer: borrowing ScalarArguments
    )
        -> Scalar
    {
        guard let callee = formulaCallees[key: call.key], callee.failedKnowing < formulaCallees.values.count,
            !(isRecording && callee.formula.decides),
            depth < limits.depth, LargeStack.address > stackFloor, steps < checkpoint || (try? checkLimits()) != nil
        else { return .other }
        var arguments = ScalarArguments(
            selfSlot: outer.isInFunction ? outer.selfSlot : call.selfSlot, isInFunction: true)
        if let owner = callee.owner {
            guard let slot = arguments.selfSlot, case .record(let record) = slots[slot],
                record.type.declaration === owner
            else { return .other }
        }
        for index in 0..<call.arguments.count {
            let node: Int = formula.arguments[call.arguments.lowerBound + index]
            arguments[index] = compute(node, of: formula, slots, outer).converted(to: callee.parameters[index])
            if case .other = arguments[index] { return .other }
        }
        depth += 1
        let result = compute(callee.formula.nodes.count - 1, of: callee.formula, slots, arguments).converted(
            to: callee.result)
        depth -= 1
        if case .other = result { callee.failedKnowing = formulaCallees.values.count }
        return result
    }
}
