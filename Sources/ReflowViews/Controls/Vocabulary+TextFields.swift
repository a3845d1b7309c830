import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareTextFields() {
        styles("textFieldStyle", "TextFieldStyle", builtIn: "plain roundedBorder squareBorder")
        inertModifiers("textEditorStyle findNavigator findDisabled replaceDisabled textInputSuggestions")

        for name in ["TextField", "SecureField"] as [Symbol] {
            view(name) { call in
                let label: Value? = try call.label()
                let prompt: Value? = try call.title("prompt")
                let value: BindingValue? = try call.binding("text") ?? call.binding("value")
                let format: Value? = call.value("format") ?? call.value("formatter")
                let wraps: Bool = try call.optional("axis") == Symbol("vertical")
                return { (scope: Scope) in
                    let field: ViewValue = ViewValue(scope.site) { (scope: Scope) in
                        var typed: String = try Self.string(in: value, format: format, scope.interpreter)
                        if name == "SecureField" { typed = String(repeating: "•", count: typed.count) }
                        return [try Self.field(typed, placeholder: prompt ?? label, wraps: wraps, in: scope)]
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

        view("TextEditor") { call in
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
        if let format, !format.isUnknown { return try interpreter.format(value, style: format) }
        return try value.asString ?? interpreter.describe(value)
    }

    /// A field fills the width, and shows its placeholder while it is empty.
    private static func field(_ typed: String, placeholder: Value?, wraps: Bool, in scope: Scope) throws -> Element {
        let inner: Scope = wraps ? scope : scope.with { ($0.text.minimumLines, $0.text.maximumLines) = (nil, 1) }
        let hint: Element? = try inner.painted(.secondaryLabel).label(placeholder, 0)
        var text: Element = try (typed.isEmpty ? hint : nil) ?? inner.label(scope.text(typed), 1) ?? .empty
        // What is typed scrolls sideways, and is never cut short.
        text = text.inside(.fixedSize(typed.isEmpty || wraps ? .vertical : .both)).marked(.clipped)
        let style: Symbol? = scope.style("textFieldStyle")
        guard style == "roundedBorder" || style == "squareBorder" else {
            let line: Element = text.fillingWidth(.leading).inside(.padding(Insets(bottom: 1.5)))
            return scope.control(line, text: hint?.label)
        }
        let box: Element = text.padded(horizontal: 7.5, vertical: 4).fillingWidth(.leading, minHeight: 34)
        let border: Appearance = Appearance(.rectangle(cornerRadius: 4), paint: .separator, strokeWidth: 0.5)
        return scope.control(box.inside(.fixedSize(.vertical)), text: hint?.label, background: border)
    }
}
