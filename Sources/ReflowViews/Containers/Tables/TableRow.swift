import ReflowInterpreter

/// A trait: the value behind a row of a table.
struct TableRow: Sendable {
    let value: Value
}
