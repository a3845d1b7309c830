/// A `#Preview`, or a file's bare expressions.
package struct Preview: Sendable {
    package let name: String?
    /// A view that needs no arguments. Its properties are the `@Previewable` variables, and its `body` the rest.
    package let type: DeclaredType

    package var position: SourcePosition { type.position }
    package var lines: ClosedRange<Int> { type.lines }
}
