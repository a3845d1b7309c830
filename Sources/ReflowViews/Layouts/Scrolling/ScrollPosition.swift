import ReflowInterpreter
import ReflowLayout

/// A `ScrollPosition`. Only an edge moves a scroll view.
struct ScrollPosition: NativeValue, Equatable {
    static let typeName: Symbol = "ScrollPosition"

    var edge: Edges?
    /// Whether it names a view or a point.
    var hasTarget: Bool = false

    init(_ call: inout Call) throws {
        edge = try call.optional("edge")
        hasTarget = (["id", "point", "x", "y"] as [Symbol]).contains { call.has($0) }
    }

    var anchor: UnitPoint? {
        edge.map { UnitPoint(x: $0 == .trailing ? 1 : 0, y: $0 == .bottom ? 1 : 0) }
    }
}
