import ReflowInterpreter
import ReflowLayout

extension Call {
    /// Takes a control's title, with its `systemImage:` or `image:` if it has one, as a view.
    mutating func titleAndIcon() throws -> Value? {
        guard let title = try title() else { return nil }
        guard let icon = try icon() else { return title }
        return Value(ViewValue(implicitSite("Label"), LabelView(title: title, icon: icon).elements))
    }

    /// A text that the call implies, and source has not written as a `Text`.
    func implicitText(_ string: String) -> Value { Value(TextValue(.verbatim(string), at: implicitSite("Text"))) }

    /// Takes a control's label, given as a title or as a view.
    mutating func label() throws -> Value? { try titleAndIcon() ?? content("label") }

    /// Takes a view only under its own label, leaving an unlabelled trailing closure for another parameter.
    mutating func labelledContent(_ label: Symbol) -> Value? { has(label) ? content(label) : nil }

    /// Takes a binding. Anything else in its place counts as a constant.
    mutating func binding(_ label: Symbol) throws -> BindingValue? {
        try optional(label) ?? value(label).map(BindingValue.constant)
    }

    /// Takes the configuration that a style hands back to its control, as in `Toggle(configuration)`.
    mutating func configuration() -> StyleConfiguration? {
        guard let configuration: StyleConfiguration = peek()?.native() else { return nil }
        _ = value()
        return configuration
    }
}
