/// Loops that hold an `await`. Each round starts its notes afresh, so that going on costs the same in any round.
extension Interpreter {
    /// An unknown call returns at once, where the real one may be all that holds an endless loop back.
    private static let guessedRoundLimit: Int = 1_000

    /// Nil for any other statement.
    func loopNoting(_ statement: Statement, _ frame: inout Frame) throws -> Flow? {
        switch statement.kind {
        case .forLoop(let pattern, let source, let filter, let body, let label):
            let value: Value = try evaluate(source, &frame)
            position = source.position
            guard let elements = try sequence(value.unwrapped) else {
                warn("cannot loop over \(type(of: value).name)")
                return .next
            }
            let mark: Int = frame.progress?.finished.count ?? 0
            var first: Int = 0
            if case .round(let index) = frame.progress?.takeEarlierStep(of: body) { first = index }
            // The elements are kept, since a sequence may give others when it is gone through again.
            if case .values(let values) = elements {
                frame.progress?.note(.value(.array(values)), of: source, replacingFrom: mark - 1)
            }
            for index in elements.indices.dropFirst(first) {
                try charge()
                frame.progress?.note(.round(index), of: body, replacingFrom: mark)
                guard try matches(elements[index], pattern, &frame), try filter.map({ try holds($0, &frame) }) ?? true
                else { continue }
                if let flow = Self.leaving(try execute(body, &frame), label) { return flow }
            }
            return .next
        case .whileLoop(let conditions, let body, let testsFirst, let label):
            let mark: Int = frame.progress?.finished.count ?? 0
            var guessedRounds: Int = 0
            while guessedRounds < Self.guessedRoundLimit {
                let unknownResults: Int = running.unknownResults
                position = statement.position
                try charge()
                frame.progress?.finished.removeSubrange(mark...)
                if testsFirst, try !holds(conditions, &frame) { return .next }
                if let flow = Self.leaving(try execute(body, &frame), label) { return flow }
                if !testsFirst, try !holds(conditions, &frame) { return .next }
                if running.unknownResults != unknownResults { guessedRounds += 1 }
            }
            position = statement.position
            warn("this loop awaits something unknown, so it is held after \(guessedRounds) rounds")
            frame.progress?.isSuspended = true
            _ = try suspend(for: .event("something unknown")) { _ in }
            return .next
        default: return nil
        }
    }

    /// How the loop ends; nil while it goes on.
    private static func leaving(_ flow: Flow, _ label: Int) -> Flow? {
        flow == .next || flow == .continued(label) ? nil : flow == .broke(label) ? .next : flow
    }
}
