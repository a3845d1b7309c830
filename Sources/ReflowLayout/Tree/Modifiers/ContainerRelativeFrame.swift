/// `containerRelativeFrame`: a frame sized from the nearest scroll view, `container` node or window.
package struct ContainerRelativeFrame: Hashable, Sendable {
    package enum Length: Hashable, Sendable {
        /// `span` of `count` equal parts, with `spacing` between the parts.
        case parts(count: Int, span: Int, spacing: Double)
        case fraction(Double)
        /// What `LayoutHooks.containerRelativeLength` answers.
        case hook(Int)
    }

    package var axes: Axes
    package var length: Length
    package var alignment: Alignment

    package init(_ axes: Axes, length: Length = .parts(count: 1, span: 1, spacing: 0), alignment: Alignment = .center) {
        self.axes = axes
        self.length = length
        self.alignment = alignment
    }
}
