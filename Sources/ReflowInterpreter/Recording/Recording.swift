/// What a stretch of evaluation read and decided. See `Interpreter.record`.
package struct Recording: Sendable {
    package struct Read: Sendable {
        let cell: Cell
        let version: UInt64
    }

    static let conditionCap: Int = 64

    package var reads: [Read] = []
    /// The leaf conditions in the order of evaluation, up to a cap.
    package internal(set) var conditions: [ConditionRecord] = []
    /// The warnings raised, also those that an earlier evaluation had raised already.
    package internal(set) var warnings: [Warning] = []
    /// Cells made after this moment are the recorded code's own.
    var start: UInt64 = 0

    package init() {}

    /// The cells that were read.
    package var cells: [Cell] { reads.map(\.cell) }
}
