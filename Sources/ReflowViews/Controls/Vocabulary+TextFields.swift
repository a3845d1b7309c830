import ReflowFoundation
import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareTextFields() {
        styles("textFieldStyle", "TextFieldStyle", builtIn: [.plain, .roundedBorder, .squareBorder])
        inertModifiers("textEditorStyle findNavigator findDisabled replaceDisabled textInputSuggestions")

        for name in ["TextField", "SecureField"] as [Symbol] {
            view(
                name,
                """
                init(_ titleKey: LocalizedStringKey, text: Binding<String>,
                    selection _: Binding<TextSelection?>? = nil, prompt: Text? = nil, axis: Axis? = nil)
                init(text: Binding<String>, selection _: Binding<TextSelection?>? = nil, prompt: Text? = nil,
                    axis: Axis? = nil, label: () -> Label)
                init(_ titleKey: LocalizedStringKey, value: Binding<V>, format: F, prompt: Text? = nil)
                init(value: Binding<V>, format: F, prompt: Text? = nil, label: () -> Label)
                init(_ titleKey: LocalizedStringKey, value: Binding<V>, formatter: Formatter, prompt: Text? = nil,
                    onEditingChanged _: (Bool) -> Void = { _ in }, onCommit _: () -> Void = {})
                init(value: Binding<V>, formatter: Formatter, prompt: Text? = nil, label: () -> Label)
                init(_ titleKey: LocalizedStringKey, text: Binding<String>,
                    onEditingChanged _: (Bool) -> Void = { _ in }, onCommit _: () -> Void = {})
                """
            ) { call in
                let label: Value? = try call.label()
                let prompt: Value? = try call.title("prompt")
                let value: BindingValue? = try call.binding("text") ?? call.binding("value")
                let format: Value? = call.value("format") ?? call.value("formatter")
                let wraps: Bool = try call.optional("axis") == Axis.vertical
                return { (scope: Scope) in
                    let field = ViewValue(scope.site) { (scope: Scope) in
                        var typed: String = try Self.string(in: value, format: format, scope.interpreter)
                        if name == "SecureField" { typed = String(repeating: "•", count: typed.count) }
                        return [
                            try Self.field(
                                typed, placeholder: prompt ?? label, wraps: wraps, isSecure: name == "SecureField",
                                in: scope)
                        ]
                    }
                    guard let style = scope.environment["textFieldStyle"], style.declaredType != nil else {
                        return try scope.expand(Value(field))
                    }
                    // The source's own style gets the plain field itself as its configuration.
                    return try scope.with { $0["textFieldStyle"] = nil }.instantiate(
                        style, calling: "_body", Argument(Value(field), label: "configuration"))
                }
            }
        }

        view("TextEditor", "init(text: Binding<String>, selection _: Binding<TextSelection?>? = nil)") { call in
            let value: BindingValue? = try call.binding("text")
            return { (scope: Scope) in
                let typed: String = try Self.string(in: value, format: nil, scope.interpreter)
                let text: Element = try scope.label(scope.text(typed), 0) ?? .empty
                let page: Element = text.padded(horizontal: 5, vertical: 8).fillingWidth(.topLeading)
                return [scope.scroller(.vertical, around: page)]
            }
        }
    }

    private static func string(in binding: BindingValue?, format: Value?, _ interpreter: Interpreter) throws -> String {
        guard let value = try binding?.get(in: interpreter).unwrapped, !value.isNil, !value.isUnknown else { return "" }
        if let format, !format.isUnknown { return try interpreter.formatted(value, by: format) }
        return try value.asString ?? interpreter.describe(value)
    }

    /// A field fills the width, and shows its placeholder while it is empty.
    private static func field(_ typed: String, placeholder: Value?, wraps: Bool, isSecure: Bool, in scope: Scope) throws
        -> Element
    {
        let inner: Scope = wraps ? scope : scope.with { ($0.text.minimumLines, $0.text.maximumLines) = (nil, 1) }
        let hint: Element? = try inner.painted(.tertiaryLabel).label(placeholder, 0)
        var text: Element = try (typed.isEmpty ? hint : nil) ?? inner.label(scope.text(typed), 1) ?? .empty
        // What is typed scrolls sideways, and is never cut short.
        text = text.inside(.fixedSize(typed.isEmpty || wraps ? .vertical : .both)).marked(.clipped)
        let style = scope.builtInStyle("textFieldStyle")
        let font = scope.environment.font
        guard style == .roundedBorder || style == .squareBorder else {
            let line = font.metrics(on: scope.traits.platform).lineHeight
            let least =
                isSecure
                ? (typed.isEmpty ? line.rounded(.up) : line)
                : max(line.rounded(.up), font.leading ?? line.rounded(.up) + 1)
            let spare = max(0, least - (line * scope.traits.scale).rounded(.up) / scope.traits.scale)
            let lines = text.inside(.padding(Insets(bottom: spare))).fillingWidth(.topLeading, minHeight: least)
            return scope.control(
                lines.inside(.fixedSize(.vertical)).coated(.clip(.rectangle(cornerRadius: 0))), text: hint?.label)
        }
        let ideal =
            (font.width(of: typed.isEmpty ? hint?.label ?? "" : typed) * scope.traits.scale).rounded(.up)
            / scope.traits.scale + 28
        let frame = FlexibleFrame(
            minWidth: 0, idealWidth: ideal, maxWidth: .infinity, minHeight: 34, alignment: .leading)
        let box = text.padded(horizontal: 7.5, vertical: 4).inside(.flexibleFrame(frame))
            .coated(.behind(Appearance(.altered(.rectangle(cornerRadius: 4), .inset(0.25)), paint: .background)))
            .coated(.clip(.rectangle(cornerRadius: 0)))
        let border = Appearance(.rectangle(cornerRadius: 4), paint: .separator, strokeWidth: 0.5)
        return scope.control(box.inside(.fixedSize(.vertical)), text: hint?.label, background: border)
    }
}
