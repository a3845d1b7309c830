import ReflowInterpreter
import ReflowLayout

/// A shape, with the fill or stroke that it has been given.
struct ShapeValue: BuiltinView {
    static let typeName: Symbol = "Shape"

    var typeName: Symbol
    /// A shape of the source's own.
    var declared: Value?
    var offset: Point?
    var silhouette: Silhouette = .rectangle(cornerRadius: 0)
    var isCircle: Bool = false
    /// Nil takes the foreground style.
    var paint: Paint?
    var strokeWidth: Double?

    init(_ typeName: Symbol, _ silhouette: Silhouette = .rectangle(cornerRadius: 0)) {
        self.typeName = typeName
        self.silhouette = silhouette
        isCircle = typeName == "Circle"
    }

    /// Its path cannot affect layout, so it is drawn as its frame.
    init(declared shape: Value) {
        typeName = "AnyShape"
        declared = shape
    }

    static func adapt(_ value: Value, in interpreter: Interpreter) -> ShapeValue? {
        value.declaredType == nil ? nil : ShapeValue(declared: value)
    }

    var nativeDescription: String { declared?.summary ?? typeName.text }

    func elements(in outer: Scope) -> [Element] {
        var scope: Scope = outer
        if let type = declared?.declaredType { scope.site.name = Symbol(type.name) }
        let appearance: Appearance = Appearance(
            silhouette, paint: paint ?? scope.environment.style.foreground, strokeWidth: strokeWidth)
        var leaf: Element = Element(isCircle ? .circle : .flexible)
        if let declared, scope.interpreter.declares("sizeThatFits", on: declared) {
            leaf = Element(nil, mark: .hook(.shape(declared)))
        }
        let shape: Element = scope.view(.shape, leaf.node, leaf.node == nil ? [leaf] : [], appearance: appearance)
        return [offset.map { shape.wrapped(in: .offset($0)) } ?? shape]
    }

    /// The members of the `Shape` protocol.
    static func define(_ type: inout NativeMembers) {
        type.constant("circle", ShapeValue("Circle", .ellipse))
        type.constant("ellipse", ShapeValue("Ellipse", .ellipse))
        type.constant("capsule", ShapeValue("Capsule", .capsule))
        type.staticMethod("capsule") { _ in ShapeValue("Capsule", .capsule).asValue }
        for name in ["rect", "containerRelative", "buttonBorder"] as [Symbol] {
            type.constant(name, ShapeValue("Rectangle"))
        }
        type.staticMethod("rect") { ShapeValue("RoundedRectangle", try rounded(&$0)).asValue }
        type.method("offset") { call in
            var shape: ShapeValue = try call.this(ShapeValue.self).derived
            shape.offset = (shape.offset ?? .zero) + (try call.point())
            return shape.asValue
        }
        type.method("fill") { call in
            var shape: ShapeValue = try call.this()
            shape.paint = try call.paint()
            return shape.asValue
        }
        for name in ["stroke", "strokeBorder"] as [Symbol] {
            type.method(name) { call in
                var shape: ShapeValue = try call.this()
                // A stroke after a fill leaves the fill as what is drawn.
                guard shape.paint == nil else { return shape.asValue }
                if name == "strokeBorder" { shape = shape.derived }
                shape.paint = try call.paint()
                shape.strokeWidth = try call.length("lineWidth") ?? 1
                return shape.asValue
            }
        }
        type.method("trim") { try $0.this(ShapeValue.self).asValue }
        for name in ["inset", "rotation", "scale", "transform", "size", "union", "subtracting", "intersection"]
            as [Symbol]
        {
            type.method(name) { try $0.this(ShapeValue.self).derived.asValue }
        }
    }

    /// A shape made from this one. It takes any proposal, even where a circle would have stayed square.
    private var derived: ShapeValue {
        var shape: ShapeValue = self
        shape.isCircle = false
        return shape
    }

    static func rounded(_ call: inout Call) throws -> Silhouette {
        let corner: Size? = try call.optional("cornerSize")
        let radius: Double? = try call.length("cornerRadius") ?? call.length("topLeadingRadius") ?? corner?.width
        return .rectangle(cornerRadius: radius.flatMap { $0.isFinite ? max(0, $0) : nil } ?? 0)
    }
}
