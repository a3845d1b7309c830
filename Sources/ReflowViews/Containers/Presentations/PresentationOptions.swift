import ReflowInterpreter
import ReflowLayout

/// What a presented view asks of its presentation, apart from its detent.
struct PresentationOptions {
    /// A signal: one change to the options of the nearest presentation.
    struct Setting: Sendable {
        let apply: @Sendable (inout PresentationOptions) -> Void
    }

    /// What a popover or a sheet becomes in a compact width, and in a compact height.
    var adaptation: (horizontal: Symbol?, vertical: Symbol?) = (nil, nil)
    var sizing: Symbol?
    /// The axes along which a sheet in a roomy window takes its content's ideal length.
    var fittedAxes: Axes = []
    var inspectorWidth: Double?
    var cornerRadius: Double?

    /// The innermost view has the last word.
    init(of content: Element) {
        for setting in content.signals(of: Setting.self).reversed() { setting.apply(&self) }
    }
}
