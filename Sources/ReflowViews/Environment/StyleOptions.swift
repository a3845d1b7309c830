import ReflowLayout

/// How images, shapes and controls look and behave.
struct StyleOptions: Sendable, Equatable {
    var imageScale: SymbolScale = .medium
    /// A suffix for symbol names, such as `fill`.
    var symbolVariant: String?
    var foreground: Paint = .label
    var tint: Paint = .accent
    var containerShape: ShapeOutline?
    var lettering: Lettering = Lettering()
    var isEnabled: Bool = true
    var isInBar: Bool = false
    /// Inside a picker, list or tab view, where `ForEach` tags its views.
    var collectsTags: Bool = false

    /// Inside a `ScrollViewReader` or a `scrollPosition`, where views are marked with their ids.
    var marksScrollTargets: Bool = false
}
