import ReflowInterpreter

/// A signal from a pushed screen or a presentation. `back` performs the last one that reaches the root.
struct BackAction: Sendable {
    let perform: @Sendable (Interpreter) throws -> Void
}
