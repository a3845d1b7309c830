extension Scope {
    /// Whether the view is in a row of a list or form, where some controls look different.
    var isInList: Bool { environment[ListLayout.rowKey] != nil }
}
