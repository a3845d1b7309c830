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

/// A signal that says something about the scene.
struct SceneSetting: Sendable {
    let apply: @Sendable (inout SceneInfo) -> Void
}

/// A command in the menu bar.
package struct MenuItem: Sendable {
    package var menu: String
    package var title: String
    let action: TapAction
}
