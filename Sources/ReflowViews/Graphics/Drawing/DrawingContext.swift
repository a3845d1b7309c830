import ReflowInterpreter
import ReflowLayout
import Synchronization

/// A `GraphicsContext`. Its copies all draw on one sheet, each with its own transform, opacity, clips and filters.
struct DrawingContext: NativeValue {
    static let typeName: Symbol = "GraphicsContext"

    final class Strokes: Sendable {
        let all: Mutex<[DeferredCanvas.Stroke]> = Mutex([])
    }

    let strokes: Strokes = Strokes()
    let size: Size
    let site: Site
    let environment: ViewEnvironment
    var transform: Transform = .identity
    var opacity: Double = 1
    var blendMode: Symbol = "normal"
    var coats: [(coat: Coat, transform: Transform)] = []

    var nativeDescription: String { "GraphicsContext" }

    static func define(_ type: inout NativeMembers) {
        type.field("opacity", \DrawingContext.opacity)
        type.field("transform", \DrawingContext.transform)
        type.field("blendMode", \DrawingContext.blendMode)
        type.property("environment") {
            EnvironmentValues(environment: try $0.this(DrawingContext.self).environment).asValue
        }
        defineTextAndImages(&type)
        defineClipsAndFilters(&type)
        type.method(
            """
            fill(_ path: Path, with shading: GraphicsContext.Shading, style: FillStyle = FillStyle())
            stroke(_ path: Path, with shading: GraphicsContext.Shading, lineWidth: CGFloat = 1)
            stroke(_ path: Path, with shading: GraphicsContext.Shading, style: StrokeStyle)
            """
        ) { call in
            let context: DrawingContext = try call.this()
            let outline = try call.shapeOutline() ?? .path(VectorPath())
            var look = Appearance(outline, paint: try context.paint(of: call.value("with"), in: call.interpreter))
            if call.name == "stroke" {
                let options: StrokeOptions? = try call.drawn("style")
                look.strokeWidth = max(0, try call.drawnNumber("lineWidth") ?? options?.lineWidth ?? 1)
                look.detail = options.map { .stroke($0) }
            } else if try call.drawn("style", as: FillRule.self)?.isEvenOdd == true {
                look.detail = .evenOddFill
            }
            context.draw(.shape, look)
            return .void
        }
        type.method("drawLayer(content: (inout GraphicsContext) -> Void)") { call in
            var arguments = [Argument(call.receiver)]
            arguments[0].isInout = true
            let content = try call.requiredClosure("content")
            try call.interpreter.perform(content, arguments: &arguments)
            return .void
        }
        func moving(_ declaration: String, _ read: @escaping @Sendable (inout Call) throws -> Transform) {
            type.replacing(declaration) { call in
                var context: DrawingContext = try call.this()
                context.transform = try read(&call).followed(by: context.transform)
                return context.asValue
            }
        }
        moving("translateBy(x: CGFloat, y: CGFloat)") { .translation(try $0.point()) }
        moving("scaleBy(x: CGFloat, y: CGFloat)") { try $0.scaling() }
        moving("rotate(by angle: Angle)") { .rotation(try $0.radians("by") ?? 0) }
        moving("concatenate(_ matrix: CGAffineTransform)") { try $0.drawn() ?? .identity }
    }

    private static func defineTextAndImages(_ type: inout NativeMembers) {
        type.method("resolve(_ content: Any)") { call in
            let view: Value = try call.required()
            // A shading needs no resolving.
            if case .implicit = view { return view }
            return try ResolvedDrawing(view, for: call.this(), in: call.interpreter)?.asValue ?? view
        }
        type.method(
            """
            draw(_ content: Any, at point: CGPoint, anchor: UnitPoint = .center)
            draw(_ content: Any, in rect: CGRect, style _: FillStyle = FillStyle())
            """
        ) { call in
            let context: DrawingContext = try call.this()
            guard let drawing = try ResolvedDrawing(call.required(), for: context, in: call.interpreter) else {
                call.interpreter.warn("only texts and images are drawn", at: call.position)
                return .void
            }
            let size = drawing.size(in: .unspecified)
            let anchor: UnitPoint = try call.drawn("anchor") ?? .center
            let point: Point = try call.drawn("at") ?? .zero
            let frame: Rect = try call.drawn("in") ?? Rect(origin: point - anchor.point(in: size), size: size)
            context.draw(drawing.content(in: frame), drawing.look)
            return .void
        }
    }

    private static func defineClipsAndFilters(_ type: inout NativeMembers) {
        type.replacing("clip(to path: Path, style _: FillStyle = FillStyle())") { call in
            var context: DrawingContext = try call.this()
            context.coats.append((.clip(try call.shapeOutline("to") ?? .path(VectorPath())), context.transform))
            return context.asValue
        }
        type.replacing("addFilter(_ filter: GraphicsContext.Filter)") { call in
            var context: DrawingContext = try call.this()
            let interpreter = call.interpreter
            guard case .implicit(let filter) = call.value(), let name = filter.firstName else { throw Call.Mismatch() }
            // The filters that can be drawn are named as the modifiers that do the same.
            let coats = try context.scope(in: interpreter).coats {
                try interpreter.callMethod(name, on: $0, filter.firstArguments) ?? $0
            }
            if coats.isEmpty { interpreter.warn("the filter \(name) is not drawn", at: call.position) }
            context.coats += coats.map { ($0, context.transform) }
            return context.asValue
        }
    }

    func scope(in interpreter: Interpreter) throws -> Scope {
        try Scope(detachedAt: site, with: environment, in: interpreter)
    }

    private func draw(_ content: DeferredCanvas.Stroke.Content, _ look: Appearance) {
        let blending: [PaintEffect] = blendMode == "normal" ? [] : [.blend(blendMode.text)]
        let stroke = DeferredCanvas.Stroke(
            content: content, look: look.inheriting(environment.style), transform: transform,
            coats: (blending + [.opacity(opacity > 0 ? opacity : 0)]).map { (.effect($0), .identity) } + coats)
        strokes.all.withLock { $0.append(stroke) }
    }

    /// A shading places its gradient in points, where a style does so in shares of the frame.
    func paint(of value: Value?, in interpreter: Interpreter) throws -> Paint {
        guard case .implicit(let chain) = value, let name = chain.firstName else { return Paint(.unknown("a shading")) }
        guard let first = chain.firstArguments.first?.value else { return Paint(.foreground) }
        guard name == "linearGradient" || name == "radialGradient",
            case .gradient(var gradient) = try interpreter.paint(of: first, as: "Gradient").source
        else { return try interpreter.paint(of: first, as: "ShapeStyle", "Color") }
        var call = Call(name, arguments: chain.firstArguments, in: interpreter)
        func place(_ label: Symbol) throws -> UnitPoint {
            let point: Point = try call.drawn(label) ?? .zero
            return UnitPoint(x: point.x / max(1, size.width), y: point.y / max(1, size.height))
        }
        if name == "linearGradient" {
            gradient.geometry = .linear(start: try place("startPoint"), end: try place("endPoint"))
        } else {
            gradient.geometry = .radial(
                center: try place("center"), start: try call.drawnNumber("startRadius") ?? 0,
                end: try call.drawnNumber("endRadius") ?? 0)
        }
        return Paint(.gradient(gradient))
    }
}

extension Vocabulary {
    mutating func declareCanvas() {
        library.define(DrawingContext.typeName, DrawingContext.define)
        library.define(ResolvedDrawing.typeName, ResolvedDrawing.define)
        view(
            "Canvas",
            """
            init(opaque _: Bool = false, colorMode _: ColorRenderingMode = .nonLinear,
                rendersAsynchronously _: Bool = false, renderer: (inout GraphicsContext, CGSize) -> Void,
                symbols _: () -> Symbols = { EmptyView() })
            """
        ) { call in
            let renderer = try call.requiredClosure("renderer")
            return { (scope: Scope) in
                let canvas = DeferredCanvas { [site = scope.site, environment = scope.environment] interpreter, size in
                    let context = DrawingContext(size: size, site: site, environment: environment)
                    var arguments = [Argument(context.asValue), Argument(size.asValue)]
                    arguments[0].isInout = true
                    try interpreter.perform(renderer, arguments: &arguments)
                    return context.strokes.all.withLock { $0 }
                }
                return [scope.view(.shape, .flexible, appearance: Appearance(paint: .fill, detail: .canvas(canvas)))]
            }
        }
    }
}
