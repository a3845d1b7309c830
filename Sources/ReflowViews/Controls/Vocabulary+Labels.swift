import ReflowFoundation
import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareLabels() {
        styles("labelStyle", "LabelStyle", builtIn: [.iconOnly, .titleOnly, .titleAndIcon])
        styles("labeledContentStyle", "LabeledContentStyle", builtIn: [])
        modifier("labelsHidden()") { _ in .setting("labelsHidden", to: .bool(true)) }
        modifier("labelIconToTitleSpacing(_ value: CGFloat); labelReservedIconWidth(_ value: CGFloat)") { call in
            try call.length().map { .setting(call.name, to: .double($0)) } ?? .none
        }
        modifier("labelsVisibility(_ visibility: Visibility)") { call in
            let isHidden: Bool = try call.optional() == Symbol("hidden")
            return .environment { $0["labelsHidden"] = isHidden ? .bool(true) : nil }
        }

        view(
            "Label",
            """
            init(_ titleKey: LocalizedStringKey, systemImage name: String)
            init(title: () -> Title, icon: () -> Icon)
            init(_ titleKey: LocalizedStringKey, image name: String)
            init(_ configuration: LabelStyleConfiguration)
            init(_ titleKey: LocalizedStringKey, systemSymbol: SFSymbol?)
            """
        ) { call in
            if let given = call.configuration() {
                return LabelView(title: given.members["title"], icon: given.members["icon"]).elements
            }
            let title: Value? = try call.title() ?? call.content("title")
            let named: Value? = call.value("systemSymbol").map {
                Value(ImageValue(symbol: $0, at: call.implicitSite("Image")))
            }
            return LabelView(title: title, icon: try named ?? call.icon() ?? call.content("icon")).elements
        }

        view(
            "LabeledContent",
            """
            \(Forms.titled("value: F.FormatInput, format: F? = nil"))
            init(content: () -> Content, label: () -> Label)
            \(Forms.titledWithIcon("content: () -> Content"))
            init(_ configuration: LabeledContentStyleConfiguration)
            """
        ) { call in
            let given: StyleConfiguration? = call.configuration()
            let title: Value? = try call.titleAndIcon()
            let content: Value? = try given?.members["content"] ?? call.formattedValue() ?? call.content()
            let label: Value? = given?.members["label"] ?? title ?? call.content("label")
            return { (scope: Scope) in
                let members: [Symbol: Value] = ["label": label ?? .void, "content": content ?? .void]
                if let styled = try scope.styledControl("labeledContentStyle", members) { return [styled] }
                let name: Element? = try scope.title(label).element
                let value: Element? = try scope.painted(.secondaryLabel).label(
                    content, 1, in: .stack(Stack(.horizontal)))
                scope.noteRead(of: "dynamicTypeSize")
                guard scope.traits.typeSize.isAccessibilitySize else {
                    return [scope.control(.spread(name, value), plainEdges: [])]
                }
                let column: Element = .column([name, value], spacing: 4, alignment: .leading)
                return [scope.control(column.fillingWidth(.leading), plainEdges: [])]
            }
        }
    }
}

extension Call {
    /// Takes `value:`, with its `format:` if it has one, as a text.
    fileprivate mutating func formattedValue() throws -> Value? {
        guard has("format"), peek("value")?.isUnknown == false, let number = value("value"),
            let format = value("format")
        else {
            // An unknown value shows its name, in no format.
            _ = value("format")
            return try title("value")
        }
        return implicitText(try interpreter.formatted(number, by: format))
    }
}
