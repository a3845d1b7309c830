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
        type.staticMethod("capsule(style _: RoundedCornerStyle)") { _ in ShapeValue("Capsule", .capsule).asValue }
        for name in ["rect", "containerRelative", "buttonBorder"] as [Symbol] {
            type.constant(name, ShapeValue("Rectangle"))
        }
        type.staticMethod(
            roundedForms(named: "rect") + "; rect(corners _: Edge.Corner.Style, isUniform _: Bool = false)"
        ) { ShapeValue("RoundedRectangle", try rounded(&$0)).asValue }
        type.method("offset(x: CGFloat = 0, y: CGFloat = 0); offset(_ offset: CGSize)") { call in
            var shape: ShapeValue = try call.this(ShapeValue.self).derived
            shape.offset = (shape.offset ?? .zero) + (try call.point())
            return shape.asValue
        }
        type.method("fill(_ content: S = .foreground, style _: FillStyle = FillStyle())") { call in
            var shape: ShapeValue = try call.this()
            shape.paint = try call.paint()
            return shape.asValue
        }
        for name in ["stroke", "strokeBorder"] as [Symbol] {
            type.method(
                """
                \(name)(_ content: S = .foreground, lineWidth: CGFloat = 1, antialiased _: Bool = true)
                \(name)(_ content: S = .foreground, style _: StrokeStyle, antialiased _: Bool = true)
                """
            ) { call in
                var shape: ShapeValue = try call.this()
                let (paint, width) = (try call.paint(), try call.length("lineWidth") ?? 1)
                // A stroke after a fill leaves the fill as what is drawn.
                guard shape.paint == nil else { return shape.asValue }
                if name == "strokeBorder" { shape = shape.derived }
                (shape.paint, shape.strokeWidth) = (paint, width)
                return shape.asValue
            }
        }
        type.method("trim(from _: CGFloat = 0, to _: CGFloat = 1)") { try $0.this(ShapeValue.self).asValue }
        type.method(
            """
            inset(by _: CGFloat); rotation(_ _: Angle,
                anchor _: UnitPoint = .center); transform(_ _: CGAffineTransform)
            scale(_ _: CGFloat, anchor _: UnitPoint = .center)
            scale(x _: CGFloat = 1, y _: CGFloat = 1, anchor _: UnitPoint = .center)
            size(_ _: CGSize, anchor _: UnitPoint = .topLeading)
            size(width _: CGFloat, height _: CGFloat, anchor _: UnitPoint = .topLeading)
            union(_ _: T, eoFill _: Bool = false); subtracting(_ _: T, eoFill _: Bool = false)
            intersection(_ _: T, eoFill _: Bool = false); symmetricDifference(_ _: T, eoFill _: Bool = false)
            """
        ) { try $0.this(ShapeValue.self).derived.asValue }
    }

    /// A shape made from this one. It takes any proposal, even where a circle would have stayed square.
    private var derived: ShapeValue {
        var shape: ShapeValue = self
        shape.isCircle = false
        return shape
    }

    /// Every corner is drawn like the first.
    static func roundedForms(named name: String) -> String {
        """
        \(name)(cornerRadius: CGFloat, style _: RoundedCornerStyle = .continuous)
        \(name)(cornerSize: CGSize, style _: RoundedCornerStyle = .continuous)
        \(name)(cornerRadii _: RectangleCornerRadii, style _: RoundedCornerStyle = .continuous)
        \(name)(topLeadingRadius: CGFloat = 0, bottomLeadingRadius _: CGFloat = 0,
            bottomTrailingRadius _: CGFloat = 0, topTrailingRadius _: CGFloat = 0,
            style _: RoundedCornerStyle = .continuous)
        """
    }

    static func rounded(_ call: inout Call) throws -> Silhouette {
        let corner: Size? = try call.optional("cornerSize")
        let radius: Double? = try call.length("cornerRadius") ?? call.length("topLeadingRadius") ?? corner?.width
        return .rectangle(cornerRadius: radius.flatMap { $0.isFinite ? max(0, $0) : nil } ?? 0)
    }
}
