import ReflowInterpreter
import ReflowLayout

extension Scope {
    func builtInStyle(_ modifier: Symbol) -> BuiltInStyle? {
        style(modifier).flatMap { BuiltInStyle(rawValue: $0.text) }
    }

    /// The name that a modifier was last given, such as `small` for `controlSize`.
    func style(_ modifier: Symbol) -> Symbol? {
        if case .implicit(let chain) = environment[modifier] { chain.firstName } else { nil }
    }

    /// The body that the source's own style makes for this control, if such a style is in force.
    func declaredStyle(
        _ modifier: Symbol, _ members: @autoclosure () -> [Symbol: Value], binding: StyleConfiguration.Binding? = nil
    ) throws -> Element? {
        guard let style = environment[modifier], style.declaredType != nil else { return nil }
        // A control inside the style's body has the standard look, or the style would call itself for ever.
        let inner: Scope = child(0).with { $0[modifier] = nil }
        let configuration = StyleConfiguration(members: members(), binding: binding)
        let argument = Argument(configuration.asValue, label: "configuration")
        return try inner.instantiate(style, calling: "makeBody", argument).joined(in: .stack(Stack(.horizontal)))
    }

    /// The control that the source's own style makes. Its gaps are those of the style's body.
    func styledControl(
        _ modifier: Symbol, _ members: @autoclosure () -> [Symbol: Value], binding: StyleConfiguration.Binding? = nil
    ) throws -> Element? {
        try declaredStyle(modifier, members(), binding: binding).map { control($0, plainEdges: []) }
    }
}
