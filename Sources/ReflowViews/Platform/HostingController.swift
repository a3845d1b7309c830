import ReflowInterpreter
import ReflowLayout

/// A `UIHostingController`, and its view, as apps use them to measure a view that is not on show.
struct HostingController: NativeValue {
    static let typeName: Symbol = "UIHostingController"

    let rootView: Value

    var nativeDescription: String { "UIHostingController" }

    static func define(_ type: inout NativeMembers) {
        type.initializer("init(rootView: Content)") { Value(HostingController(rootView: try $0.required("rootView"))) }
        type.property("rootView") { try $0.this(HostingController.self).rootView }
        type.property("view") { $0.receiver }
        type.property("intrinsicContentSize: CGSize") {
            try $0.this(HostingController.self).size(for: .unspecified, $0).asValue
        }
        type.method("sizeThatFits(in size: CGSize) -> CGSize; sizeThatFits(_ size: CGSize) -> CGSize") { call in
            let size: Size = try call.optional("in") ?? call.required()
            return try call.this(HostingController.self).size(for: ProposedSize(size), call).asValue
        }
    }

    /// The view stands in no window, so it has the system's traits and none of the environment around the call.
    private func size(for proposal: ProposedSize, _ call: Call) throws -> Size {
        call.interpreter.warn(
            "UIHostingController is measured without the safe area that UIKit may add", at: call.position)
        let runtime = try call.interpreter.runtime
        let environment = ViewEnvironment(traits: runtime.traits)
        let scope = try Scope(detachedAt: call.site, with: environment, in: call.interpreter)
        let (elements, recording) = try call.interpreter.record { try scope.expand(rootView) }
        let body = Component.Body(installed: .void, output: rootView, recording: recording)
        let root = Component(scope.expansion, body: body, recording: recording, elements: elements, viewCount: 0)
        let outline = Outline(root: root, in: runtime.project)
        // What it read and guessed belongs to the code that asked.
        root.visitAll { component in
            call.interpreter.replay(component.body.recording)
            call.interpreter.replay(component.recording)
            for warning in component.warnings { call.interpreter.warn(warning.message, at: call.position) }
        }
        try call.interpreter.spend(outline.tree.count * ViewLimits.stepsPerNode)
        let engine = LayoutEngine(tree: outline.tree, root: outline.rootNode, measurer: SystemTextMeasurer.standard)
        let traits = environment.traits
        let window = LayoutWindow(size: runtime.screenSize, scale: traits.scale, platform: traits.platform)
        let hooks = SourceHooks(outline, in: call.interpreter)
        do {
            try engine.layout(in: window, hooks: hooks)
            return try engine.measure(outline.rootNode, proposal: proposal, hooks: hooks)
        } catch let error as LayoutError {
            throw call.interpreter.trap(error.description)
        }
    }
}
