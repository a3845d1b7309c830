/// Unwinds a task that has to wait. Each call on the way adds what it has left to do.
struct Suspension: Error {
    enum Continuation: Sendable {
        case frame(SuspendedFrame)
        case native(@Sendable (CallEnding, Interpreter) throws -> Value)
    }

    /// Innermost first.
    var continuations: [Continuation] = []
}

/// How a call that had to wait came to its end.
struct CallEnding: Sendable {
    let result: WorkResult
    /// What a mutating method or an initializer made of `self`.
    var receiver: Value?
    /// The last values of its `inout` parameters.
    var arguments: [Value] = []
}
