/// A mutable location: a property of a class instance, a captured variable, a global, or a host's state.
///
/// Only the epoch that made a cell changes it in place, and no other thread can see the cell until that epoch has
/// ended. Later writes go to a `Heap`. So ARC frees cells, and copies of a heap stay independent.
package final class Cell: @unchecked Sendable {
    /// One stretch of evaluation, between two copies of the heap.
    final class Epoch: Sendable {}

    /// Its identity, the same in every replay.
    package let serial: UInt64
    let epoch: Epoch
    var value: Value
    var version: UInt64
    /// What had been relied on when the value was stored.
    var guesses: [SourceWarning]
    var isWatchedForCycles: Bool = false

    init(_ value: Value, serial: UInt64, epoch: Epoch, guesses: [SourceWarning]) {
        self.guesses = guesses
        self.serial = serial
        self.epoch = epoch
        self.value = value
        self.version = serial
    }
}
