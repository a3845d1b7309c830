import ReflowInterpreter

/// What `tap` does to a view.
struct TapAction: Sendable {
    /// How many taps in a row it waits for.
    var count: Int = 1
    /// Where a gesture is written; nil for a control's own action.
    var position: SourcePosition?
    let perform: @Sendable (Interpreter) throws -> Void
}

/// A signal from a pushed screen or a presentation. `back` performs the last one that reaches the root.
struct BackAction: Sendable {
    let perform: @Sendable (Interpreter) throws -> Void
}
