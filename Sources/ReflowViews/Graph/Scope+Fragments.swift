import ReflowInterpreter
import ReflowLayout

/// What a fragment from a tutorial names and does not declare is shown small, so that the arrangement can be seen.
extension Scope {
    /// Apple's views that do take all the room, which a small box would misrepresent.
    private static let fillingViews: Set<String> = [
        "Map", "Chart", "VideoPlayer", "WebView", "SceneView", "SpriteView", "RealityView",
    ]

    /// Whether this place was typed or pasted, or is in a file with views at its top level.
    var isInFragment: Bool {
        let program = runtime.project.program
        guard site.position != .nowhere else { return false }
        return program.path(of: site.position)?.hasPrefix("<") != false
            || program.topLevelViews.contains { $0.position.file == site.position.file }
    }

    /// Why a view that is declared is unknown all the same.
    static let miscalledReason: String = "has no initializer that reflow knows for these arguments"

    func isDeclaredView(_ name: String) -> Bool {
        Vocabulary.swiftUI.viewNames.contains(name)
            || runtime.project.program.type(named: name)?.conforms(to: "View") == true
    }

    /// Nil where the view has to take the room that it is offered.
    func labelledPlaceholder(for name: String) -> Element? {
        guard isInFragment, !Self.fillingViews.contains(name) else { return nil }
        let isMiscalled = isDeclaredView(name)
        warn(
            .placeholder,
            "\(name) \(isMiscalled ? Self.miscalledReason : "is not declared"), so a small placeholder stands in",
            advice: isMiscalled ? "check their labels and their order" : "paste its declaration", missing: name)
        return labelledBox(name)
    }

    /// Children for a layout that was given none.
    func sampleChildren() -> [Element] {
        warn(
            .sampleValue, "this layout has no content, so it arranges three placeholders", advice: "add { … } after it")
        return ["one", "number two", "three"].enumerated().map { child($0).labelledBox($1) }
    }

    /// Elements for a `ForEach` over a collection that the fragment does not declare.
    func sampleElements(of data: Value) -> ValueSequence? {
        guard case .unknown(let unknown) = data, isInFragment else { return nil }
        warn(
            .sampleValue, "\(unknown.name) is not known, so ForEach shows three samples",
            advice: "paste its declaration")
        return .values([data, data, data])
    }

    private func labelledBox(_ name: String) -> Element {
        var scope = self
        scope.site.name = "Placeholder"
        let size = Size(width: min(200, max(44, 24 + 10 * Double(name.count))), height: 60)
        return scope.view(.placeholder, .fixed(FixedLeaf(size)), text: name, isEstimated: true)
    }
}
