import ReflowInterpreter

/// What `tap` does to a view.
struct TapAction: Sendable {
    let perform: @Sendable (Interpreter) throws -> Void
}
