/// What a span of text is.
package enum Style: Sendable, Hashable {
    case plain, strong, faint
    /// A view's name.
    case name
    /// Swift, or a command to type.
    case code
    /// A file and line.
    case place
    case good, bad, caution, accent
    /// A view's own colour in a drawing, as one of a terminal's 256.
    case color(UInt8)
}
