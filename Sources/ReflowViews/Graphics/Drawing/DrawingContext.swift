import ReflowInterpreter
import ReflowLayout
import Synchronization

/// A `GraphicsContext`. Its copies all draw on one sheet, each with its own transform and opacity.
struct DrawingContext: NativeValue {
    static let typeName: Symbol = "GraphicsContext"

    final class Strokes: Sendable {
        let all: Mutex<[DeferredCanvas.Stroke]> = Mutex([])
    }

    let strokes: Strokes = Strokes()
    let size: Size
    let style: StyleOptions
    var transform: Transform = .identity
    var opacity: Double = 1

    var nativeDescription: String { "GraphicsContext" }

    static func define(_ type: inout NativeMembers) {
        type.field("opacity", \DrawingContext.opacity)
        type.field("transform", \DrawingContext.transform)
        type.method(
            """
            fill(_ path: Path, with shading: GraphicsContext.Shading, style: FillStyle = FillStyle())
            stroke(_ path: Path, with shading: GraphicsContext.Shading, lineWidth: CGFloat = 1)
            stroke(_ path: Path, with shading: GraphicsContext.Shading, style: StrokeStyle)
            """
        ) { call in
            let context: DrawingContext = try call.this()
            let outline = try call.shapeOutline() ?? .path(VectorPath())
            var look = Appearance(outline, paint: try context.shading(call.value("with"), in: call.interpreter))
            if call.name == "stroke" {
                let options: StrokeOptions? = try call.drawn("style")
                look.strokeWidth = max(0, try call.drawnNumber("lineWidth") ?? options?.lineWidth ?? 1)
                look.detail = options.map { .stroke($0) }
            } else if try call.drawn("style", as: FillRule.self)?.isEvenOdd == true {
                look.detail = .evenOddFill
            }
            let stroke = DeferredCanvas.Stroke(
                look: look.inheriting(context.style), transform: context.transform, opacity: context.opacity)
            context.strokes.all.withLock { $0.append(stroke) }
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

    /// A shading places its gradient in points, where a style does so in shares of the frame.
    private func shading(_ value: Value?, in interpreter: Interpreter) throws -> Paint {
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
                let canvas = DeferredCanvas { [style = scope.environment.style] interpreter, size in
                    let context = DrawingContext(size: size, style: style)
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
