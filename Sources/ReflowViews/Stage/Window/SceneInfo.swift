import ReflowLayout

/// What an app says about its window and its menu bar.
package struct SceneInfo: Sendable {
    package enum Resizability: String, Sendable {
        case automatic, contentSize, contentMinSize
    }

    package var defaultSize: Size?
    package var previewDevice: String?
    package var opensInLandscape: Bool = false
    package var resizability: Resizability = .automatic
    package var resizeAnchor: UnitPoint?
    package var menu: [MenuItem] = []
}
