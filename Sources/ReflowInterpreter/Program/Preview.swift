/// A `#Preview`, or a file's bare expressions.
package struct Preview: Sendable {
    /// The property of `type` that holds the preview's `traits:`, as the arguments of an implicit `.init`.
    package static let traitsName: Symbol = "preview traits"

    package let name: String?
    /// A view that needs no arguments. Its properties are the `@Previewable` variables, and its `body` the rest.
    package let type: DeclaredType

    package var position: SourcePosition { type.position }
    package var lines: ClosedRange<Int> { type.lines }
}
