import ReflowInterpreter

/// A signal: a view that should be pushed over the screen that sends this.
struct Push: Sendable {
    let view: Value
    let dismissal: Dismissal
    /// Tells one link's destination from another's.
    let identity: Identity
}
