import ReflowInterpreter
import ReflowLayout

/// A shape, with the fills and strokes that it has been given.
struct ShapeValue: BuiltinView {
    static let typeName: Symbol = "Shape"

    /// Alterations past this many are not drawn, which keeps a loop from nesting them without end.
    private static let alterationLimit: Int = 64

    var typeName: Symbol
    /// A shape of the source's own.
    var declared: Value?
    var offset: Point?
    var shapeOutline: ShapeOutline = .rectangle(cornerRadius: 0)
    var isCircle: Bool = false
    /// From back to front. With none, it is filled with the foreground style.
    private var looks: [Appearance] = []
    /// A stroke with no style is itself a shape, which a `fill` colours.
    private var isBareStroke: Bool = false
    private var alterationCount: Int = 0

    init(_ typeName: Symbol, _ shapeOutline: ShapeOutline = .rectangle(cornerRadius: 0)) {
        self.typeName = typeName
        self.shapeOutline = shapeOutline
        isCircle = typeName == "Circle"
    }

    init(declared shape: Value) {
        typeName = "AnyShape"
        declared = shape
        shapeOutline = .deferred(
            DeferredOutline(shape.declaredType?.name ?? "Shape") { interpreter, size in
                let frame = Argument(Rect(origin: .zero, size: size).asValue, label: "in")
                return try interpreter.callMethod("path", on: shape, [frame])?.native(ShapeValue.self)?.outline
            })
    }

    static func adapt(_ value: Value, in interpreter: Interpreter) -> ShapeValue? {
        value.declaredType == nil ? nil : ShapeValue(declared: value)
    }

    var nativeDescription: String { declared?.summary ?? typeName.text }

    var bulk: Int { if case .path(let path) = shapeOutline { path.segments.count / 16 } else { 0 } }

    /// The outline with the offset, for where the shape is no view.
    var outline: ShapeOutline {
        offset.map { .altered(shapeOutline, .transform(.translation($0), anchor: .center)) } ?? shapeOutline
    }

    func elements(in outer: Scope) -> [Element] {
        var scope: Scope = outer
        if let type = declared?.declaredType { scope.site.name = Symbol(type.name) }
        var layers = looks.isEmpty ? [Appearance(shapeOutline, paint: Paint(.foreground))] : looks
        layers = layers.map { $0.inheriting(scope.environment.style) }
        var leaf = Element(isCircle ? .circle : .flexible)
        if let declared, scope.interpreter.declares("sizeThatFits", on: declared) {
            leaf = Element(nil, mark: .hook(.shape(declared)))
        }
        let lowest = scope.view(.shape, leaf.node, leaf.node == nil ? [leaf] : [], appearance: layers[0])
        let shape = layers.dropFirst().reduce(lowest) { $0.coated(.over($1)) }
        return [offset.map { shape.wrapped(in: .offset($0)) } ?? shape]
    }

    /// The members of the `Shape` protocol.
    static func define(_ type: inout NativeMembers) {
        type.constant("circle", ShapeValue("Circle", .circle))
        type.constant("ellipse", ShapeValue("Ellipse", .ellipse))
        type.constant("capsule", ShapeValue("Capsule", .capsule))
        type.staticMethod("capsule(style _: RoundedCornerStyle)") { _ in ShapeValue("Capsule", .capsule).asValue }
        type.constant("containerRelative", ShapeValue("Rectangle", .container))
        for name in ["rect", "buttonBorder"] as [Symbol] {
            type.constant(name, ShapeValue("Rectangle"))
        }
        type.staticMethod(
            roundedForms(named: "rect") + "; rect(corners _: Edge.Corner.Style, isUniform _: Bool = false)"
        ) { ShapeValue("RoundedRectangle", try rounded(&$0)).asValue }
        type.method("offset(x: CGFloat = 0, y: CGFloat = 0); offset(_ offset: CGSize)") { call in
            var shape: ShapeValue = try call.this()
            shape.isCircle = false
            shape.offset = (shape.offset ?? .zero) + (try call.point())
            return shape.asValue
        }
        type.method("path(in rect: CGRect) -> Path") { call in
            ShapeValue("Path", .path(try call.this(ShapeValue.self).path(in: call.required("in"), call.interpreter)))
                .asValue
        }
        defineLooks(&type)
        defineAlterations(&type)
    }

    /// The outline in a frame, for source that draws with it.
    func path(in frame: Rect = .zero, _ interpreter: Interpreter) throws -> VectorPath {
        if case .path(let path) = outline { return path }
        var failure: (any Error)?
        let path = outline.path(in: frame) { deferred, size in
            do { if let drawn = try deferred.draw(interpreter, size) { return drawn } } catch { failure = error }
            return .path(VectorPath())
        }
        if let failure { throw failure }
        return path
    }

    private static func defineLooks(_ type: inout NativeMembers) {
        type.method("fill(_ content: S = .foreground, style: FillStyle = FillStyle())") { call in
            var shape: ShapeValue = try call.this()
            let paint = try call.paint() ?? Paint(.foreground)
            if shape.isBareStroke {
                (shape.looks[0].paint, shape.isBareStroke) = (paint, false)
                return shape.asValue
            }
            let isEvenOdd = try call.drawn("style", as: FillRule.self)?.isEvenOdd ?? shape.hasHoles
            shape.looks.append(Appearance(shape.shapeOutline, paint: paint, detail: isEvenOdd ? .evenOddFill : nil))
            return shape.asValue
        }
        for name in ["stroke", "strokeBorder"] as [Symbol] {
            type.method(
                """
                \(name)(_ content: S = .foreground, lineWidth: CGFloat = 1, antialiased _: Bool = true)
                \(name)(_ content: S = .foreground, style: StrokeStyle, antialiased _: Bool = true)
                """
            ) { call in
                var shape: ShapeValue = try call.this()
                shape.isBareStroke = shape.looks.isEmpty && call.peek() == nil
                let paint = try call.paint() ?? Paint(.foreground)
                let options: StrokeOptions? = try call.drawn("style")
                let width = max(0, try call.length("lineWidth") ?? options?.lineWidth ?? 1)
                if name == "strokeBorder", shape.looks.isEmpty { shape.isCircle = false }
                let outline = name == "stroke" ? shape.shapeOutline : .altered(shape.shapeOutline, .inset(width / 2))
                shape.looks.append(
                    Appearance(outline, paint: paint, strokeWidth: width, detail: options.map { .stroke($0) }))
                return shape.asValue
            }
        }
    }

    private static func defineAlterations(_ type: inout NativeMembers) {
        func altering(
            _ declarations: String, keepsCircle: Bool = false,
            _ read: @escaping @Sendable (inout Call) throws -> ShapeOutline.Alteration
        ) {
            type.method(declarations) { call in
                var shape: ShapeValue = try call.this()
                let alteration = try read(&call)
                // A shape made from a circle takes any proposal.
                shape.isCircle = shape.isCircle && keepsCircle
                shape.alterationCount += 1
                if shape.alterationCount <= alterationLimit {
                    shape.shapeOutline = .altered(shape.shapeOutline, alteration)
                }
                return shape.asValue
            }
        }
        altering("trim(from: CGFloat = 0, to: CGFloat = 1)", keepsCircle: true) {
            .trim(from: try $0.drawnNumber("from") ?? 0, to: try $0.drawnNumber("to") ?? 1)
        }
        altering("inset(by amount: CGFloat)") { .inset(try $0.drawnNumber("by") ?? 0) }
        altering("rotation(_ angle: Angle, anchor: UnitPoint = .center)") {
            .transform(.rotation(try $0.radians() ?? 0), anchor: try $0.drawn("anchor") ?? .center)
        }
        altering("transform(_ transform: CGAffineTransform)") {
            .transform(try $0.drawn() ?? .identity, anchor: .topLeading)
        }
        altering(
            """
            scale(_ scale: CGFloat, anchor: UnitPoint = .center)
            scale(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center)
            """
        ) { .transform(try $0.scaling(), anchor: try $0.drawn("anchor") ?? .center) }
        altering(
            """
            size(_ size: CGSize, anchor _: UnitPoint = .topLeading)
            size(width: CGFloat, height: CGFloat, anchor _: UnitPoint = .topLeading)
            """
        ) { call in
            .size(
                try call.drawn()
                    ?? Size(width: call.drawnNumber("width") ?? 0, height: call.drawnNumber("height") ?? 0))
        }
        altering(
            """
            union(_ other: T, eoFill _: Bool = false); subtracting(_ other: T, eoFill _: Bool = false)
            symmetricDifference(_ other: T, eoFill _: Bool = false)
            """
        ) { .adding(try $0.drawn(as: ShapeValue.self)?.outline ?? .path(VectorPath()), isHole: $0.name != "union") }
        altering("intersection(_ _: T, eoFill _: Bool = false)") { _ in .inset(0) }
    }

    private var hasHoles: Bool { if case .altered(_, .adding(_, isHole: true)) = shapeOutline { true } else { false } }

    static func roundedForms(named name: String) -> String {
        """
        \(name)(cornerRadius: CGFloat, style _: RoundedCornerStyle = .continuous)
        \(name)(cornerSize: CGSize, style _: RoundedCornerStyle = .continuous)
        \(name)(cornerRadii: RectangleCornerRadii, style _: RoundedCornerStyle = .continuous)
        \(name)(topLeadingRadius: CGFloat = 0, bottomLeadingRadius: CGFloat = 0,
            bottomTrailingRadius: CGFloat = 0, topTrailingRadius: CGFloat = 0,
            style _: RoundedCornerStyle = .continuous)
        """
    }

    static func rounded(_ call: inout Call) throws -> ShapeOutline {
        if let radius = try call.length("cornerRadius", allowsInfinity: true)
            ?? call.drawn("cornerSize", as: Size.self)?.width
        {
            return radius == .infinity ? .capsule : .rectangle(cornerRadius: radius.isFinite ? max(0, radius) : 0)
        }
        return .corners(try (call.drawn("cornerRadii") ?? CornerRadii(&call, suffix: "Radius")).radii)
    }
}
