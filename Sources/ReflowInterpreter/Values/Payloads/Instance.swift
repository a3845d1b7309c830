/// An instance of a class declared in source. Each stored property is a cell, so reads are tracked one by one.
package final class Instance: Sendable {
    package let type: DeclaredType
    /// One for each of `type.storedProperties`.
    package let cells: [Cell]
    /// Its identity, the same in every replay.
    package let serial: UInt64

    package init(type: DeclaredType, cells: [Cell], serial: UInt64) {
        self.type = type
        self.cells = cells
        self.serial = serial
    }
}
