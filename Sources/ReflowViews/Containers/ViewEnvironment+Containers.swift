extension ViewEnvironment {
    /// Forgets the list, picker or scroll view around a view that starts a screen of its own.
    mutating func leaveContainers() {
        if self[ListLayout.rowKey] != nil { self[ListLayout.rowKey] = nil }
        if self[ListLayout.selectionKey] != nil { self[ListLayout.selectionKey] = nil }
        scroll.lazyAxis = nil
        scroll.isNested = false
        style.collectsTags = false
        style.isInBar = false
    }
}
