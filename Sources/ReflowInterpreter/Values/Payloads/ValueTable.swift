/// The storage of a dictionary or a set. Keys are told apart by their stable 64-bit hash, and keep a repeatable order.
package struct ValueTable: Sendable {
    package struct Entry: Sendable {
        package let hash: UInt64
        package let key: Value
        package var value: Value
    }

    package private(set) var entries: [Entry] = []
    /// The types that it has met, which an empty one could not show.
    package var keyType: RuntimeType?
    package var valueType: RuntimeType?
    private var positions: [UInt64: Int] = [:]

    package init() {}

    package var count: Int { entries.count }
    package var keys: [Value] { entries.map(\.key) }
    package var values: [Value] { entries.map(\.value) }

    /// The value for the key whose `Interpreter.hash(of:)` is `hash`.
    package subscript(hash: UInt64) -> Value? { positions[hash].map { entries[$0].value } }

    package mutating func set(_ value: Value, for key: Value, hash: UInt64) {
        if let position = positions[hash] {
            entries[position].value = value
        } else {
            positions[hash] = entries.count
            entries.append(Entry(hash: hash, key: key, value: value))
        }
    }

    /// Moves a value out, so that it can be changed without a copy and then set again.
    package mutating func take(_ hash: UInt64) -> Value? {
        guard let position = positions[hash] else { return nil }
        var value: Value = .void
        swap(&value, &entries[position].value)
        return value
    }

    @discardableResult
    package mutating func remove(_ hash: UInt64) -> Entry? {
        guard let position = positions.removeValue(forKey: hash) else { return nil }
        entries.swapAt(position, entries.count - 1)
        let removed: Entry = entries.removeLast()
        if position < entries.count { positions[entries[position].hash] = position }
        return removed
    }

    /// Where a key stands among the entries.
    package func position(of hash: UInt64) -> Int? { positions[hash] }

    /// An empty table of the same types.
    package var emptied: ValueTable {
        var table = ValueTable()
        (table.keyType, table.valueType) = (keyType, valueType)
        return table
    }
}
