import ReflowInterpreter
import ReflowLayout

/// A `ScrollPosition`, or what `scrollTo` asks for.
struct ScrollPosition: NativeValue {
    static let typeName: Symbol = "ScrollPosition"

    enum Destination: Sendable {
        case view(id: Value)
        case edge(Edges)
        case point(x: Double?, y: Double?)
    }

    var destination: Destination?
    var anchor: UnitPoint?
    var isPositionedByUser: Bool = false

    var viewID: Value { if case .view(let id) = destination { id.asOptional } else { .null } }

    /// All that tells one position from another.
    private var parts: Value {
        switch destination {
        case .view(let id): .array([.string("view"), id, anchor.asValue, .bool(isPositionedByUser)])
        case .edge(let edge): edge.asValue
        case .point(let x, let y): .array([x.asValue, y.asValue])
        case nil: .bool(isPositionedByUser)
        }
    }

    var nativeDescription: String { "ScrollPosition(\(parts.summary))" }

    func isSame(as other: any NativeValue) -> Bool { (other as? ScrollPosition)?.parts.isSame(as: parts) ?? false }

    static func define(_ type: inout NativeMembers) {
        type.initializer(
            """
            init(id: some Hashable, anchor: UnitPoint? = nil)
            init(idType _: ID.Type = Never.self, edge: Edge? = nil)
            init(idType _: ID.Type = Never.self, point: CGPoint)
            init(idType _: ID.Type = Never.self, x: CGFloat? = nil, y: CGFloat? = nil)
            """
        ) { try ScrollPosition(&$0).asValue }
        type.replacing(
            """
            scrollTo(id: some Hashable,
                anchor: UnitPoint? = nil); scrollTo(edge: Edge); scrollTo(point: CGPoint)
            scrollTo(x: CGFloat? = nil, y: CGFloat? = nil)
            """
        ) { try ScrollPosition(&$0).asValue }
        type.property("viewID") { try $0.this(ScrollPosition.self).viewID }
        type.method("viewID(type _: T.Type)") { try $0.this(ScrollPosition.self).viewID }
        type.field("isPositionedByUser: Bool", \ScrollPosition.isPositionedByUser)
        type.property("edge") {
            if case .edge(let edge) = try $0.this(ScrollPosition.self).destination {
                edge.asValue.asOptional
            } else {
                .null
            }
        }
    }
}

extension ScrollPosition {
    fileprivate init(_ call: inout Call) throws {
        self.init(anchor: try call.optional("anchor"))
        let point: Point? = try call.optional("point")
        let (x, y) = (try point?.x ?? call.length("x"), try point?.y ?? call.length("y"))
        if let id = call.value("id") {
            destination = .view(id: id)
        } else if let edge: Edges = try call.optional("edge") {
            destination = .edge(edge)
        } else if x != nil || y != nil {
            destination = .point(x: x, y: y)
        }
    }
}
