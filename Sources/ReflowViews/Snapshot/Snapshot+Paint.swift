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

    /// Runs the source's drawing code, on a copy of its state. Nil where that fails, or meets something unknown.
    package func silhouette(of deferred: DeferredOutline, in size: Size) -> Silhouette? {
        let interpreter = Interpreter(
            program: project.program, library: Vocabulary.library, heap: heap, interruption: Interruption())
        let runtime = Runtime(
            interpreter, project: project, window: window, overrides: Overrides(), pins: [], store: Store())
        interpreter.host = runtime
        defer { withExtendedLifetime(runtime) { interpreter.host = nil } }
        let drawn = try? LargeStack.run { try deferred.draw(interpreter, size) }
        return interpreter.warnings.isEmpty ? drawn : nil
    }
}
