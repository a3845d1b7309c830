/// A width and a height in points.
package struct Size: Hashable, Sendable, BitwiseCopyable {
    package var width: Double
    package var height: Double

    package init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    package init(_ axis: Axis, main: Double, cross: Double) {
        self = axis == .horizontal ? Size(width: main, height: cross) : Size(width: cross, height: main)
    }

    package static var zero: Size { Size(width: 0, height: 0) }

    package subscript(axis: Axis) -> Double {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    /// This size with room for the insets around it, never below zero.
    package func outset(by insets: Insets) -> Size {
        Size(width: max(0, width + insets.horizontal), height: max(0, height + insets.vertical))
    }

    /// What is left inside the insets, never below zero.
    package func inset(by insets: Insets) -> Size {
        Size(width: max(0, width - insets.horizontal), height: max(0, height - insets.vertical))
    }
}
