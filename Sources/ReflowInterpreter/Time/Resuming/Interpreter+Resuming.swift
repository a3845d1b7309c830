/// Leaving a call in the middle, and finding the way back. See `FrameProgress`.
extension Interpreter {
    /// Evaluates an expression and notes its value. Nil where plain evaluation is to do the work.
    @inline(never)
    func evaluateNoting(_ expression: Expression, _ frame: inout Frame) throws -> Value? {
        guard let mark = beginNoting(&frame) else { return nil }
        let outer: Int = running.awaitingDepth
        defer { running.awaitingDepth = outer }
        do {
            let value: Value =
                try earlierValue(of: expression, &frame)
                ?? nested {
                    running.awaitingDepth = depth
                    frame.progress?.isHandingBack = true
                    return try evaluate(expression, &frame)
                }
            if value.isUnknown { running.unknownResults += 1 }
            frame.progress?.note(.value(value), of: expression, replacingFrom: mark)
            return value
        } catch var suspension as Suspension {
            if let progress = frame.progress, !progress.isSuspended {
                let suspended = SuspendedFrame(
                    code: frame.code, generics: generics, slots: frame.slots,
                    finished: Array(progress.finished[..<mark]), argument: progress.argument, expression: expression)
                suspension.continuations.append(.frame(suspended))
                frame.progress?.isSuspended = true
            }
            throw suspension
        } catch {
            frame.progress?.note(.thrown(error), of: expression, replacingFrom: mark)
            throw error
        }
    }

    /// Runs a statement and notes how it ended. Nil where plain evaluation is to do the work.
    @inline(never)
    func executeNoting(_ statement: Statement, _ frame: inout Frame) throws -> Flow? {
        guard let mark = beginNoting(&frame) else { return nil }
        do {
            let flow: Flow
            switch frame.progress?.takeEarlierStep(of: statement) {
            case .flow(let earlier): flow = earlier
            case .thrown(let error): throw error
            default:
                flow = try executeAfresh(statement, &frame)
                // An optional chain that has since become nil can end a statement before the way has led anywhere.
                if let lost = frame.progress?.way.take() { frame.slots = lost.suspended.slots }
            }
            frame.progress?.note(.flow(flow), of: statement, replacingFrom: mark)
            return flow
        } catch let error as ThrownError {
            frame.progress?.note(.thrown(error), of: statement, replacingFrom: mark)
            throw error
        }
    }

    /// Runs the rest of a call, once what it waited for has ended.
    func resume(_ suspended: SuspendedFrame, after ending: CallEnding) throws -> CallEnding {
        let code: Code = suspended.code
        try charge(4 + suspended.finished.count + code.layout.count / 4)
        let outer = (generics, callSite)
        (generics, callSite) = (suspended.generics, nil)
        defer { (generics, callSite) = outer }
        var frame = Frame(code)
        (frame.slots, frame.progress) = (suspended.slots, FrameProgress(argument: suspended.argument))
        let steps = Dictionary(suspended.finished.map { ($0.node, $0.step) }) { _, last in last }
        frame.progress?.way = FrameProgress.Return(steps: steps, suspended: suspended, ending: ending)
        if let argument = suspended.argument {
            return CallEnding(result: try catching { try evaluate(argument, &frame) })
        }
        let result: WorkResult = try catching { try conclude(&frame) }
        let changesSelf: Bool = code.signature.isMutating || code.signature.isInitializer
        return CallEnding(
            result: result, receiver: changesSelf ? code.layout.selfSlot.map { local($0, frame) } : nil,
            arguments: zip(code.parameters, code.layout.parameters).filter(\.0.isInout).map { local($1, frame) })
    }

    /// Of two functions that differ only in being `async`, Swift means that one after `await`, and else the other.
    func withoutWrongTwins(_ candidates: [FunctionDeclaration]) -> [FunctionDeclaration] {
        guard candidates.count > 1, candidates.contains(where: \.body.signature.isAsync) else { return candidates }
        let isAwaited: Bool = running.awaitingDepth == depth
        let fitting: [FunctionDeclaration] = candidates.filter { $0.body.signature.isAsync == isAwaited }
        return candidates.filter { candidate in
            candidate.body.signature.isAsync == isAwaited
                || !fitting.contains { twin in
                    twin.parameters.elementsEqual(candidate.parameters) {
                        $0.label == $1.label && $0.type?.text == $1.type?.text
                    }
                }
        }
    }

    /// Where the node's notes start; nil when it is being handed back.
    private func beginNoting(_ frame: inout Frame) -> Int? {
        guard frame.progress?.isHandingBack == true else { return frame.progress?.finished.count }
        frame.progress?.isHandingBack = false
        return nil
    }

    private func executeAfresh(_ statement: Statement, _ frame: inout Frame) throws -> Flow {
        guard frame.code.layout.waiting.contains(ObjectIdentifier(statement)) else {
            let progress: FrameProgress? = frame.progress.take()
            defer { frame.progress = progress }
            return try execute(statement, &frame)
        }
        if let flow = try loopNoting(statement, &frame) { return flow }
        frame.progress?.isHandingBack = true
        return try execute(statement, &frame)
    }

    private func earlierValue(of expression: Expression, _ frame: inout Frame) throws -> Value? {
        switch frame.progress?.takeEarlierStep(of: expression) {
        case .value(let value): return value
        case .thrown(let error): throw error
        default:
            guard frame.progress?.way?.suspended.expression === expression, let way = frame.progress?.way.take() else {
                return nil
            }
            // Patterns on the way here have bound their names again.
            frame.slots = way.suspended.slots
            position = expression.position
            try writeBack(way.ending, to: expression, &frame)
            return try way.ending.result.get()
        }
    }

    /// Stores what the callee made of its receiver and its `inout` arguments after the wait.
    private func writeBack(_ ending: CallEnding, to call: Expression, _ frame: inout Frame) throws {
        guard case .call(let callee, let arguments) = call.kind else { return }
        let passed: [ArgumentExpression] = arguments.filter(\.isInout)
        for (argument, value) in zip(passed, ending.arguments) {
            try assign(value, to: argument.value, using: nil, &frame)
        }
        guard let receiver = ending.receiver, !receiver.isObject else { return }
        switch callee.kind {
        case .member(let base, let name) where base.isPlace && !name.isCapitalized:
            if case .type = try evaluate(base, &frame) { return }
            try assign(receiver, to: base, using: nil, &frame)
        case .name(let name, let slot?) where !name.isCapitalized:
            try perform(.assign(receiver), on: Place(root: .slot(slot, nil)), &frame)
        default: break
        }
    }

    private func conclude(_ frame: inout Frame) throws -> Value {
        let code: Code = frame.code
        do {
            let result: Value = try value(of: code.body, &frame)
            guard code.signature.isInitializer, let slot = code.layout.selfSlot else {
                return try code.signature.result.map { try coerce(result, to: $0) } ?? result
            }
            guard code.signature.isFailable else { return local(slot, frame) }
            return result.isNil && code.hasReturn ? .null : local(slot, frame).asOptional
        } catch is FailedInitializer {
            return .null
        }
    }
}

extension Expression {
    /// Whether it is a call, or a path of members that starts at one.
    var startsAtCall: Bool {
        switch kind {
        case .member(let base, _), .unwrap(let base), .force(let base), .index(let base, _): base.startsAtCall
        default: !isPlace
        }
    }
}
