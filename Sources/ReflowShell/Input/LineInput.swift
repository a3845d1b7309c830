/// What came of asking for a line.
package enum LineInput: Equatable {
    case line(String)
    /// Ctrl-C: whatever was begun is dropped.
    case cancelled
    case end
}
