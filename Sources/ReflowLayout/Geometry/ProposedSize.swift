/// The size that a parent offers a child. A nil dimension asks for the child's ideal.
package struct ProposedSize: Hashable, Sendable, BitwiseCopyable {
    /// The two dimensions, with -1 for nil, so that a proposal travels in two registers.
    private var lengths: Size

    /// A negative or NaN dimension counts as zero.
    package init(width: Double?, height: Double?) {
        lengths = Size(width: Self.stored(width), height: Self.stored(height))
    }

    package init(_ size: Size) { self.init(width: size.width, height: size.height) }

    package init(_ axis: Axis, main: Double?, cross: Double?) {
        self = axis == .horizontal ? Self(width: main, height: cross) : Self(width: cross, height: main)
    }

    package static var unspecified: ProposedSize { ProposedSize(width: nil, height: nil) }
    package static var zero: ProposedSize { ProposedSize(width: 0, height: 0) }
    package static var infinity: ProposedSize { ProposedSize(width: .infinity, height: .infinity) }

    package var width: Double? {
        get { lengths.width < 0 ? nil : lengths.width }
        set { lengths.width = Self.stored(newValue) }
    }

    package var height: Double? {
        get { lengths.height < 0 ? nil : lengths.height }
        set { lengths.height = Self.stored(newValue) }
    }

    package subscript(axis: Axis) -> Double? {
        get { axis == .horizontal ? width : height }
        set { lengths[axis] = Self.stored(newValue) }
    }

    /// The proposal as a size, with the given size's dimensions in place of nil.
    package func replacingUnspecified(by size: Size = Size(width: 10, height: 10)) -> Size {
        Size(width: width ?? size.width, height: height ?? size.height)
    }

    /// What is left inside the insets; nil stays nil.
    package func inset(by insets: Insets) -> ProposedSize {
        ProposedSize(width: width.map { $0 - insets.horizontal }, height: height.map { $0 - insets.vertical })
    }

    /// This proposal, with another's dimensions in place of nil.
    func filled(from other: ProposedSize) -> ProposedSize {
        var result: ProposedSize = self
        if lengths.width < 0 { result.lengths.width = other.lengths.width }
        if lengths.height < 0 { result.lengths.height = other.lengths.height }
        return result
    }

    /// This proposal, with nil on the given axes.
    func unspecified(on axes: Axes) -> ProposedSize {
        ProposedSize(width: axes.contains(.horizontal) ? nil : width, height: axes.contains(.vertical) ? nil : height)
    }

    private static func stored(_ length: Double?) -> Double {
        guard let length else { return -1 }
        return length > 0 ? length : 0
    }
}
