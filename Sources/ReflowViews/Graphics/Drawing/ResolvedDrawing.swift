import ReflowInterpreter
import ReflowLayout

/// A text or an image as a `GraphicsContext` resolves it.
struct ResolvedDrawing: NativeValue {
    static let typeName: Symbol = "GraphicsContext.ResolvedText"

    var look: Appearance
    private let text: TextContent?
    private let imageSize: Size
    private let context: DrawingContext

    var nativeDescription: String { Self.typeName.text }

    /// Nil for a view that is neither.
    init?(_ view: Value, for context: DrawingContext, in interpreter: Interpreter) throws {
        if let resolved: ResolvedDrawing = view.native() {
            self = resolved
            return
        }
        let leaf = try context.scope(in: interpreter).expand(view).first?.first { element -> (NodeKind?, Appearance)? in
            if case .view(let mark) = element.mark, let look = mark.appearance { (element.node, look) } else { nil }
        }
        guard let (node, look) = leaf else { return nil }
        switch node {
        case .text(let content): (text, imageSize) = (content, .zero)
        case .fixed(let image): (text, imageSize) = (nil, image.size)
        case .resizableImage(let size): (text, imageSize) = (nil, size)
        default: return nil
        }
        (self.look, self.context) = (look, context)
    }

    static func define(_ type: inout NativeMembers) {
        type.property("size: CGSize") { try $0.this(ResolvedDrawing.self).size(in: .unspecified).asValue }
        type.method("measure(in size: CGSize) -> CGSize") { call in
            let room: Size = try call.required("in")
            return try call.this(ResolvedDrawing.self).size(in: ProposedSize(room)).asValue
        }
        type.property("shading") { _ in
            Symbol("foreground").asValue
        } set: { call, shading in
            var drawing: ResolvedDrawing = try call.this()
            drawing.look.paint = try drawing.context.paint(of: shading, in: call.interpreter)
            call.receiver = drawing.asValue
        }
    }

    func size(in proposal: ProposedSize) -> Size {
        let traits = context.environment.traits
        return text?.lines(in: proposal, platform: traits.platform, scale: traits.scale).fit.size ?? imageSize
    }

    /// An image fills the frame, and a text is set from its corner.
    func content(in frame: Rect) -> DeferredCanvas.Stroke.Content {
        text.map { .text($0, Rect(origin: frame.origin, size: size(in: ProposedSize(frame.size)))) } ?? .image(frame)
    }
}
