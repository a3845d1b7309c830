import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declarePaths() {
        viewType("Path", conformances: ["InsettableShape"]) { type in
            type.initializer(
                """
                init(); init(_ callback: (inout Path) -> Void); init(ellipseIn rect: CGRect)
                init(roundedRect rect: CGRect, cornerRadius: CGFloat, style _: RoundedCornerStyle = .continuous)
                init(roundedRect rect: CGRect, cornerSize: CGSize, style _: RoundedCornerStyle = .continuous)
                init(roundedRect rect: CGRect, cornerRadii: RectangleCornerRadii,
                    style _: RoundedCornerStyle = .continuous)
                """
            ) { ShapeValue("Path", try Self.newPath(&$0)).asValue }
            Self.definePathSteps(&type)
            Self.definePathQueries(&type)
        }
        // Shapes with chosen corners are often written with UIKit's path.
        library.define("UIBezierPath") { type in
            type.initializer(
                """
                init(rect: CGRect); init(ovalIn rect: CGRect); init(roundedRect rect: CGRect, cornerRadius: CGFloat)
                init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize)
                """
            ) { ShapeValue("Path", .path(try Self.bezierPath(&$0))).asValue }
        }
    }

    private static func newPath(_ call: inout Call) throws -> ShapeOutline {
        if case .function(let callback) = call.arguments.first?.value.unwrapped {
            _ = call.rest()
            return .deferred(
                DeferredOutline("Path") { interpreter, _ in
                    var arguments = [Argument(ShapeValue("Path", .path(VectorPath())).asValue)]
                    arguments[0].isInout = true
                    try interpreter.perform(callback, arguments: &arguments)
                    return arguments[0].value.native(ShapeValue.self)?.outline
                })
        }
        if let frame: Rect = try call.drawn("ellipseIn") { return .path(VectorPath(ellipseIn: frame)) }
        if call.has("roundedRect") { return .path(try roundedPath(&call, in: "roundedRect")) }
        guard let given = call.value()?.unwrapped else { return .path(VectorPath()) }
        if let path = given.native(ShapeValue.self) { return path.outline }
        guard let frame: Rect = try call.interpreter.convert(given) else {
            return .deferred(DeferredOutline(given.summary) { _, _ in nil })
        }
        return .path(VectorPath(frame, radii: []))
    }

    private static func roundedPath(_ call: inout Call, in label: Symbol) throws -> VectorPath {
        let frame: Rect = try call.drawn(label) ?? .zero
        return try ShapeValue.rounded(&call).path(in: frame) { _, _ in .capsule }
    }

    private static func bezierPath(_ call: inout Call) throws -> VectorPath {
        if let frame: Rect = try call.drawn("ovalIn") { return VectorPath(ellipseIn: frame) }
        if let frame: Rect = try call.drawn("rect") { return VectorPath(frame, radii: []) }
        guard let given = call.value("byRoundingCorners")?.unwrapped else {
            return try roundedPath(&call, in: "roundedRect")
        }
        let names: [Symbol] =
            try call.interpreter.convert(given, to: Symbol.self).map { [$0] } ?? call.interpreter.convert(given)
            ?? ["allCorners"]
        let radius = try call.drawn("cornerRadii", as: Size.self)?.width ?? 0
        let radii = (["topLeft", "topRight", "bottomRight", "bottomLeft"] as [Symbol]).map {
            names.contains($0) || names.contains("allCorners") ? radius : 0
        }
        return VectorPath(try call.drawn("roundedRect") ?? .zero, radii: radii)
    }

    private static func definePathSteps(_ type: inout NativeMembers) {
        func step(_ declarations: String, _ add: @escaping @Sendable (inout VectorPath, inout Call) throws -> Void) {
            type.replacing(declarations) { call in
                var path = try call.this(ShapeValue.self).path(call.interpreter)
                let count = path.segments.count
                try add(&path, &call)
                if let transform: Transform = try call.drawn("transform") {
                    path.segments[count...] =
                        VectorPath(Array(path.segments[count...])).applying(transform).segments[...]
                }
                return ShapeValue("Path", .path(path)).asValue
            }
        }
        let transform = "transform: CGAffineTransform = .identity"
        step("move(to end: CGPoint)") { $0.segments.append(.move(try $1.drawn("to") ?? .zero)) }
        step("addLine(to end: CGPoint)") { path, call in
            guard let end: Point = try call.drawn("to") else { return }
            path.segments.append(path.segments.isEmpty ? .move(end) : .line(end))
        }
        step("addLines(_ lines: [CGPoint])") { $0.addLines(try $1.drawn() ?? []) }
        step("closeSubpath()") { path, _ in path.segments.append(.close) }
        step("addQuadCurve(to end: CGPoint, control: CGPoint)") {
            $0.addQuadCurve(to: try $1.drawn("to") ?? .zero, control: try $1.drawn("control") ?? .zero)
        }
        step("addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint)") { path, call in
            path.segments.append(
                .curve(
                    try call.drawn("control1") ?? .zero, try call.drawn("control2") ?? .zero,
                    end: try call.drawn("to") ?? .zero))
        }
        step(
            """
            addArc(center: CGPoint, radius: CGFloat, startAngle: Angle, endAngle: Angle, clockwise: Bool, \(transform))
            addRelativeArc(center: CGPoint, radius: CGFloat, startAngle: Angle, delta: Angle, \(transform))
            """
        ) { path, call in
            let start = try call.radians("startAngle") ?? 0
            var sweep = try call.radians("delta") ?? (call.radians("endAngle") ?? 0) - start
            // Core Graphics names directions with y growing upward, so its clockwise is a falling angle.
            if let isFalling: Bool = try call.drawn("clockwise"), sweep != 0, isFalling == (sweep > 0) {
                sweep = sweep.truncatingRemainder(dividingBy: 2 * .pi) + (isFalling ? -2 : 2) * .pi
            }
            path.addArc(
                center: try call.drawn("center") ?? .zero, radius: try call.drawnNumber("radius") ?? 0, from: start,
                by: sweep)
        }
        step("addArc(tangent1End: CGPoint, tangent2End: CGPoint, radius: CGFloat, \(transform))") { path, call in
            path.addArc(
                corner: try call.drawn("tangent1End") ?? .zero, toward: try call.drawn("tangent2End") ?? .zero,
                radius: try call.drawnNumber("radius") ?? 0)
        }
        step("addRect(_ rect: CGRect, \(transform))") {
            $0.segments += VectorPath(try $1.drawn() ?? .zero, radii: []).segments
        }
        step("addRects(_ rects: [CGRect], \(transform))") { path, call in
            path.segments += (try call.drawn(as: [Rect].self) ?? []).flatMap { VectorPath($0, radii: []).segments }
        }
        step(
            """
            addRoundedRect(in rect: CGRect, cornerSize: CGSize, style _: RoundedCornerStyle = .continuous, \(transform))
            addRoundedRect(in rect: CGRect, cornerRadii: RectangleCornerRadii,
                style _: RoundedCornerStyle = .continuous, \(transform))
            """
        ) { $0.segments += try roundedPath(&$1, in: "in").segments }
        step("addEllipse(in rect: CGRect, \(transform))") {
            $0.segments += VectorPath(ellipseIn: try $1.drawn("in") ?? .zero).segments
        }
        step("addPath(_ path: Path, \(transform))") { path, call in
            path.segments += try call.drawn(as: ShapeValue.self)?.path(call.interpreter).segments ?? []
        }
    }

    private static func definePathQueries(_ type: inout NativeMembers) {
        func deriving(_ declaration: String, _ make: @escaping @Sendable (VectorPath, inout Call) throws -> VectorPath)
        {
            type.method(declaration) { call in
                ShapeValue("Path", .path(try make(call.this(ShapeValue.self).path(call.interpreter), &call))).asValue
            }
        }
        deriving("applying(_ transform: CGAffineTransform) -> Path") { $0.applying(try $1.drawn() ?? .identity) }
        deriving("offsetBy(dx: CGFloat, dy: CGFloat) -> Path") {
            $0.applying(Transform(tx: try $1.drawnNumber("dx") ?? 0, ty: try $1.drawnNumber("dy") ?? 0))
        }
        deriving("trimmedPath(from: CGFloat, to: CGFloat) -> Path") {
            $0.trimmed(from: try $1.drawnNumber("from") ?? 0, to: try $1.drawnNumber("to") ?? 1)
        }
        type.property("cgPath") { $0.receiver }
        type.property("boundingRect: CGRect") { try $0.this(ShapeValue.self).path($0.interpreter).bounds.asValue }
        type.property("isEmpty: Bool") { .bool(try $0.this(ShapeValue.self).path($0.interpreter).segments.isEmpty) }
        type.property("currentPoint: CGPoint?") {
            .optional(try $0.this(ShapeValue.self).path($0.interpreter).currentPoint?.asValue)
        }
    }
}
