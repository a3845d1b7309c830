/// A key that was pressed outside the line editor.
enum Key: Equatable {
    case character(Unicode.Scalar)
    case left, right, up, down, pageUp, pageDown
    /// An arrow with Shift or another modifier held.
    indirect case modified(Key)
    case enter, escape
    /// Ctrl-C, Ctrl-D, or a terminal that went away.
    case stop
    /// A resize, or a key that means nothing here.
    case other
}
