import ReflowInterpreter

/// A trait: the text of a `badge`.
struct Badge: Sendable {
    let text: Value
}
