/// A `#Preview`, or a file's bare expressions.
package struct Preview: Sendable {
    /// The property of `type` that holds the preview's `traits:`, as the arguments of an implicit `.init`.
    package static let traitsName: Symbol = "preview traits"

    package let name: String?
    /// A view that needs no arguments. Its properties are the `@Previewable` variables, and its `body` the rest.
    package let type: DeclaredType

    /// Whether it is a `#Preview(as:)`, whose `body` is a widget.
    package var isWidget: Bool { type.declaration.members.variables.contains { $0.name == Self.familyName } }

    /// The properties of `type` that hold a widget's family and its entries.
    package static let familyName: Symbol = "preview family"
    package static let timelineName: Symbol = "preview timeline"

    package var position: SourcePosition { type.position }
    package var lines: ClosedRange<Int> { type.lines }
}
