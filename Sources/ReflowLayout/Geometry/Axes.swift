/// A set of axes.
package struct Axes: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }
    package init(_ axis: Axis) { self = axis == .horizontal ? .horizontal : .vertical }

    package static var horizontal: Axes { Axes(rawValue: 1) }
    package static var vertical: Axes { Axes(rawValue: 2) }
    package static var both: Axes { Axes(rawValue: 3) }

    package func includes(_ axis: Axis) -> Bool { rawValue & Axes(axis).rawValue != 0 }

    /// The standard library's way from an array to a set is too slow for the engine's loops.
    package init(arrayLiteral members: Axes...) { rawValue = members.reduce(0) { $0 | $1.rawValue } }
}
