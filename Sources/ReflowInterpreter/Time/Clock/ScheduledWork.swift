/// What the clock or the main queue will do. It holds only values and cells, so it can run once in each copy of a heap.
package struct ScheduledWork: Sendable {
    package typealias Action = @Sendable (Interpreter) throws -> Void

    let serial: UInt64
    package let origin: WorkOrigin
    let due: Int
    /// How many pieces of work in a row have led to it, with no time passing.
    let generation: Int
    /// Whether a body asked for it, and so will ask again each time that it runs.
    package let isFromBody: Bool
    /// The object whose initializer asked for it.
    let maker: UInt64?
    /// Those that had been relied on when it was asked for.
    let guesses: [SourceWarning]
    let wait: Wait?
    let action: Action
}
