/// A signal that says something about the scene.
struct SceneSetting: Sendable {
    let apply: @Sendable (inout SceneInfo) -> Void
}
