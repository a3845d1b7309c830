import ReflowInterpreter

/// A trait: a tab's label and, for a `Tab`, the content that is built only once the tab has been chosen.
struct TabItem: Sendable {
    let label: Value?
    var content: (view: Value, environment: ViewEnvironment)?
}
