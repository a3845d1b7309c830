import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareGroupings() {
        styles("disclosureGroupStyle", "DisclosureGroupStyle", builtIn: [])
        styles("groupBoxStyle", "GroupBoxStyle", builtIn: [])
        styles("controlGroupStyle", "ControlGroupStyle", builtIn: [.navigation, .menu, .compactMenu, .palette])

        view(
            "DisclosureGroup",
            """
            \(Forms.titled("isExpanded: Binding<Bool>? = nil, content: () -> Content"))
            init(isExpanded: Binding<Bool>? = nil, content: () -> Content, label: () -> Label)
            """
        ) { call in
            let title: Value? = try call.title()
            let isExpanded: BindingValue? = try call.binding("isExpanded")
            let content: Value = call.content() ?? .void
            let label: Value = title ?? call.content("label") ?? .void
            return {
                try Self.disclosure(
                    label, content, isExpanded ?? $0.ownState(.bool(false), named: "isExpanded"), in: $0)
            }
        }

        view(
            "GroupBox",
            """
            init(content: () -> Content)
            \(Forms.titled("content: () -> Content"))
            init(content: () -> Content, label: () -> Label)
            init(label: Label, content: () -> Content)
            init(_ configuration: GroupBoxStyleConfiguration)
            """
        ) { call in
            let given: StyleConfiguration? = call.configuration()
            let title: Value? = try call.title()
            let content: Value = given?.members["content"] ?? call.content() ?? .void
            let label: Value = given?.members["label"] ?? title ?? call.content("label") ?? .void
            return { [try Self.groupBox(label, content, in: $0)] }
        }

        view(
            "ControlGroup",
            """
            init(content: () -> Content)
            init(content: () -> Content, label: () -> Label)
            init(_ configuration: ControlGroupStyleConfiguration)
            \(Forms.titledWithIcon("content: () -> Content"))
            """
        ) { call in
            let content = call.configuration()?.members["content"] ?? call.content() ?? .void
            let label = try call.label() ?? .void
            return { (scope: Scope) in
                if let styled = try scope.styledControl("controlGroupStyle", ["content": content, "label": label]) {
                    return [styled]
                }
                let items: [Element] = try scope.child(0).expand(content).map { $0.fillingWidth() }
                let strip: Element = Element.row(items, spacing: 0).fillingWidth(minHeight: 31)
                return [scope.control(strip, isEstimated: true, background: Appearance(.capsule, paint: .fill))]
            }
        }

        for (name, axis) in [("HSplitView", .horizontal), ("VSplitView", .vertical)] as [(Symbol, Axis)] {
            view(name, "init(content: () -> Content)") { call in
                let content: Function? = call.closure("content")
                // Where the dividers stand is up to the user, so the panes share the room as a stack's children do.
                return { (scope: Scope) in
                    [
                        scope.view(
                            .container, .stack(Stack(axis, spacing: 1)), try scope.child(0).build(content),
                            isEstimated: true)
                    ]
                }
            }
        }
    }

    private static func disclosure(_ label: Value, _ content: Value, _ isExpanded: BindingValue, in scope: Scope) throws
        -> [Element]
    {
        let members: [Symbol: Value] = ["label": label, "content": content]
        if let styled = try scope.declaredStyle("disclosureGroupStyle", members, binding: ("isExpanded", isExpanded)) {
            return [scope.view(.container, nil, [styled], text: styled.label)]
        }
        let rows: [Element] = try isExpanded.isTrue(in: scope.interpreter) ? scope.child(2).expand(content) : []
        let heading: Element = .spread(try scope.label(label, 0, in: .stack(Stack(.horizontal))), scope.chevron(1))
        guard !scope.isInList else {
            return [scope.tappable(scope.control(heading), isExpanded.toggle)]
                + rows.map { $0.wrapped(in: .padding(Insets(leading: 20))) }
        }
        let whole: Element = .column([heading.padded(vertical: 4)] + rows, spacing: nil)
        return [scope.tappable(scope.control(whole, text: heading.label, isEstimated: true), isExpanded.toggle)]
    }

    private static func groupBox(_ label: Value, _ content: Value, in scope: Scope) throws -> Element {
        if let styled = try scope.declaredStyle("groupBoxStyle", ["label": label, "content": content]) {
            return scope.view(.container, nil, [styled])
        }
        let heading: Element? = try scope.defaulting(to: .headline).label(label, 0)?.fillingWidth(.leading)
        let column: Element = .column([heading] + (try scope.child(1).expand(content)), spacing: nil)
        let box: Element = scope.view(
            .container, .padding(Insets(.all, 16)), [column], text: heading?.label, isEstimated: true)
        let paint = scope.environment.backgroundStyle ?? .secondaryBackground
        return scope.drawing(Appearance(.rectangle(cornerRadius: 8), paint: paint), behind: box)
    }
}
