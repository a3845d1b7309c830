import ReflowInterpreter

/// A trait: a column of a table.
struct TableColumn: Sendable {
    let title: Value?
    let cell: Function?
    /// Whether `cell` gives a string, and not a view.
    let isText: Bool
}
