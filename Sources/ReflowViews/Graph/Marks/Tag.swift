import ReflowInterpreter

/// A trait: the value that selects a view in a picker, list or tab view.
struct Tag: Sendable {
    let value: Value
}
