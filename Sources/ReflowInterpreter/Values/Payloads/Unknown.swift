/// A value that reflow cannot work out. It is false as a condition and empty as a sequence.
package final class Unknown: Sendable {
    /// The name that was not found, such as `Map`. Members and calls on the value keep it.
    package let name: String
    package let position: SourcePosition

    /// The warning that it was made with.
    let cause: Warning?

    package init(name: String, position: SourcePosition, cause: Warning? = nil) {
        self.cause = cause
        self.name = name
        self.position = position
    }
}
