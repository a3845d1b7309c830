import ReflowInterpreter
import ReflowLayout

/// One evaluation of a root: its components, and their views flattened.
struct Graph: Sendable {
    let root: Component
    let outline: Outline

    init(_ shown: Root?, traits: Traits, after previous: Graph?, in runtime: Runtime) throws {
        runtime.viewCount = 0
        runtime.contentCount = 0
        runtime.hasWindow = false
        let environment = ViewEnvironment(traits: traits)
        let expansion = Expansion(
            identity: .root, input: .void, environment: environment, previous: previous?.root)
        let site = Site(name: "Root", position: shown?.origin.position ?? .nowhere)
        let scope = Scope(runtime: runtime, expansion: expansion, site: site, environment: environment)
        // The root's value is made once, like a preview's, so that the objects in it last.
        let body: Component.Body = try previous?.root.body ?? Self.makeBody(of: shown, in: scope)
        let (elements, recording): ([Element], Recording) = try runtime.interpreter.record {
            shown?.origin.warnAboutSamples(in: scope)
            if let platform = shown?.otherPlatform {
                scope.warn(
                    .guessedSize, "this view is for \(platform), which is not modelled, so it is laid out as on iOS")
            }
            return try scope.present(over: scope.child(0).expand(body.output))
        }
        root = Component(expansion, body: body, recording: recording, elements: elements, viewCount: runtime.viewCount)
        outline = Outline(root: root, in: runtime.project)
    }

    private static func makeBody(of root: Root?, in scope: Scope) throws -> Component.Body {
        let (output, recording): (Value, Recording) = try scope.interpreter.record {
            try PreviewTraits.applied(to: root?.origin.makeValue(in: scope.interpreter) ?? .void, in: scope.interpreter)
        }
        // What it read is forgotten, since it is never made again; what it had to guess still holds.
        var once: Recording = recording
        once.reads = []
        return Component.Body(installed: .void, output: output, recording: once)
    }
}
