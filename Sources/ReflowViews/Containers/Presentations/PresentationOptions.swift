import ReflowInterpreter

/// What a presented view asks of its presentation, apart from its detent.
struct PresentationOptions {
    /// A signal: one change to the options of the nearest presentation.
    struct Setting: Sendable {
        let apply: @Sendable (inout PresentationOptions) -> Void
    }

    /// What a popover or a sheet becomes in a compact width, and in a compact height.
    var adaptation: (horizontal: Symbol?, vertical: Symbol?) = (nil, nil)
    var sizing: Symbol?
    var inspectorWidth: Double?

    /// The innermost view has the last word.
    init(of content: Element) {
        for setting in content.signals(of: Setting.self).reversed() { setting.apply(&self) }
    }
}
