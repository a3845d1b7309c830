import ReflowFiles
import ReflowInterpreter
import ReflowLayout

/// What a picture asks of the project, and no layout does.
extension Snapshot {
    /// The window's, unless a view prefers another.
    package var colorScheme: ColorScheme {
        outline.signals.lazy.compactMap { $0 as? ColorScheme }.last ?? window.traits.colorScheme
    }

    /// A colour in the asset catalog nearest to the place that names it.
    package func catalogColor(named name: String, near position: SourcePosition, in scheme: ColorScheme) -> Paint? {
        switch project.resources.color(named: name, near: location(of: position).file, isDark: scheme == .dark) {
        case .components(let red, let green, let blue, let alpha):
            return Paint(red: red, green: green, blue: blue, opacity: alpha)
        case .system(let name): return Paint.named[name]
        case nil: return nil
        }
    }

    /// Nil where the source's code fails, or meets something unknown.
    package func shapeOutline(of deferred: DeferredOutline, in size: Size) -> ShapeOutline? {
        guard let (shapeOutline, isExact) = drawing({ try deferred.draw($0, size) }), isExact else { return nil }
        return shapeOutline
    }

    package func strokes(of canvas: DeferredCanvas, in size: Size) -> (strokes: [DeferredCanvas.Stroke], isExact: Bool)
    {
        guard let (strokes, isExact) = drawing({ try canvas.draw($0, size) }) else { return ([], false) }
        return (strokes, isExact)
    }

    /// Outermost first; nil where the source's code fails, or meets something unknown.
    package func coats(of effect: DeferredEffect, on node: NodeID) -> [Coat]? {
        let around = outline.spaces.filter { outline.holds(node, in: $0.node) }.map { ($0.name, frame(of: $0.node)) }
        let spaces = Dictionary(around) { _, inner in inner }
        let proxy = GeometryProxy(frame: frame(of: node), safeAreaInsets: .zero, spaces: spaces)
        guard let (coats, isExact) = drawing({ try effect.coats($0, proxy) }), isExact else { return nil }
        return coats
    }

    /// Runs the source's drawing code on a copy of its state, and tells whether it needed no guess.
    private func drawing<Output>(_ work: (Interpreter) throws -> Output) -> (Output, Bool)? {
        let interpreter = Interpreter(
            program: project.program, library: Vocabulary.library, heap: heap, interruption: Interruption())
        let runtime = Runtime(
            interpreter, project: project, window: window, overrides: Overrides(), pins: [], store: Store())
        interpreter.host = runtime
        defer { withExtendedLifetime(runtime) { interpreter.host = nil } }
        do {
            let output = try LargeStack.run { try work(interpreter) }
            return (output, interpreter.warnings.isEmpty)
        } catch {
            return nil
        }
    }
}
