/// How much one transaction may do. Nothing here measures time, so replays agree.
package struct Limits: Sendable {
    /// Expressions evaluated. Making or copying data costs a step for every few bytes, so this also bounds memory.
    package var steps: Int = 15_000_000
    /// The host's own work, as it counts it with `Interpreter.spend`.
    package var hostSteps: Int = 20_000_000
    /// The size of one string or collection.
    package var bytes: Int = 64 << 20
    /// Nested calls.
    package var depth: Int = 12_000

    package init() {}
}
