import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareLists() {
        styles(
            "listStyle", "ListStyle",
            builtIn: [.plain, .inset, .grouped, .insetGrouped, .sidebar, .bordered, .carousel, .elliptical])
        styles("formStyle", "FormStyle", builtIn: [.grouped, .columns])

        view(
            "List",
            """
            init(selection: Binding<SelectionValue>? = nil, content: () -> Content)
            init(_ data: Data, id: KeyPath<Data.Element, ID>? = nil,
                children _: KeyPath<Data.Element, Data?>? = nil, editActions: EditActions<Data> = [],
                selection: Binding<SelectionValue>? = nil, rowContent: (Data.Element) -> RowContent)
            """
        ) { call in
            let selection: BindingValue? = try call.optional("selection")
            let rows: ForEach? = call.peek() == nil ? nil : try ForEach(&call, content: "rowContent")
            let content: Function? = call.closure("content")
            return { (scope: Scope) in
                let layout = ListLayout(in: scope, style: scope.builtInStyle("listStyle"), selection: selection)
                return [try layout.element { try rows?.elements(in: $0) ?? $0.build(content) }]
            }
        }

        view("Form", "init(content: () -> Content); init(_ configuration: FormStyleConfiguration)") { call in
            let content: Value = call.configuration()?.members["content"] ?? call.content() ?? .void
            return { [try Self.form(content, in: $0)] }
        }

        // Every branch starts closed, so only the top level shows.
        view(
            "OutlineGroup",
            """
            init(_ data: Data, id: KeyPath<DataElement, ID>? = nil, children _: KeyPath<DataElement, Data?>,
                content: (DataElement) -> Leaf)
            """
        ) { try ForEach(&$0).elements }

        view(
            "Section",
            """
            init(_ titleKey: LocalizedStringKey, isExpanded: Binding<Bool>? = nil, content: () -> Content)
            init(isExpanded: Binding<Bool>? = nil, content: () -> Content,
                header: () -> Parent = { EmptyView() }, footer: () -> Footer = { EmptyView() })
            init(header: Parent? = nil, footer: Footer? = nil, content: () -> Content)
            """
        ) { call in
            let title: Value? = try call.title()
            let isExpanded: BindingValue? = try call.binding("isExpanded")
            let content: Value? = call.content()
            let (header, footer): (Value?, Value?) = (title ?? call.content("header"), call.content("footer"))
            return { (scope: Scope) in
                let isOpen: Bool = try isExpanded?.isTrue(in: scope.interpreter) ?? true
                return try Self.section(header, isOpen ? content : nil, footer, in: scope)
            }
        }
        declareListModifiers()
    }

    private static func form(_ content: Value, in scope: Scope) throws -> Element {
        if let styled = try scope.declaredStyle("formStyle", ["content": content]) {
            return scope.view(.container, nil, [styled])
        }
        guard scope.builtInStyle("formStyle") == .columns else {
            return try ListLayout(in: scope, style: nil).element { try $0.expand(content) }
        }
        let column: NodeKind = .stack(Stack(.vertical, alignment: .leading))
        return scope.view(.container, column, try scope.child(0).expand(content), isEstimated: true)
    }

    /// A section is a list of views, each of which tells the container around it what part it is.
    private static func section(_ header: Value?, _ content: Value?, _ footer: Value?, in scope: Scope) throws
        -> [Element]
    {
        func views(_ value: Value?, _ step: Int, as role: SectionPart.Role, in inner: Scope) throws -> [Element] {
            let part = SectionPart(section: scope.identity, role: role)
            return try value.map { try inner.child(step).expand($0).map { $0.with(trait: part) } } ?? []
        }
        var (above, below): (Scope, Scope) = (scope, scope)
        if scope.isInList {
            let caption: Scope = scope.with { $0[ListLayout.rowKey] = nil }
            let isProminent: Bool = scope.style("headerProminence") == "increased"
            above =
                isProminent
                ? caption.defaulting(to: .title3, weight: .semibold)
                : caption.painted(.secondaryLabel).defaulting(to: .body, weight: .medium)
            below = caption.painted(.secondaryLabel).defaulting(to: .footnote, extraLeading: -2)
        }
        var rows: [Element] = try views(content, 1, as: .row, in: scope)
        if let first = rows.first { rows[0] = first.wrapped(in: .trait(.sectionStart)) }
        var all: [Element] =
            try views(header, 0, as: .header, in: above).map { $0.wrapped(in: .trait(.sectionHeader)) } + rows
            + views(footer, 2, as: .footer, in: below).map { $0.wrapped(in: .trait(.sectionFooter)) }
        if let last = all.popLast() { all.append(last.wrapped(in: .trait(.sectionEnd))) }
        return all
    }

    private mutating func declareListModifiers() {
        modifier(
            """
            listRowInsets(_ insets: EdgeInsets?)
            listRowInsets(_ edges: Edge.Set = .all, _ length: CGFloat?)
            """
        ) { call in
            let edges: Edges = try call.optional() ?? .all
            let given: Insets? = try call.length().map { Insets(.all, $0) } ?? call.optional()
            guard let given else { return .none }
            return .trait(RowInsets(edges: edges, insets: given.finite))
        }
        modifier("onDelete(perform action: ((IndexSet) -> Void)?); onMove(perform action: ((IndexSet, Int) -> Void)?)")
        { call in
            guard call.closure("perform") != nil || call.value("perform")?.isNil == false else { return .none }
            let deletes = call.name == "onDelete"
            return .each { row, _ in row.editing { if deletes { $0.deletes = true } else { $0.moves = true } } }
        }
        modifier("deleteDisabled(_ isDisabled: Bool); moveDisabled(_ isDisabled: Bool)") { call in
            guard try call.optional() == true else { return .none }
            let deletes = call.name == "deleteDisabled"
            return .each { row, _ in
                row.editing { if deletes { $0.isDeleteDisabled = true } else { $0.isMoveDisabled = true } }
            }
        }
        modifier("listRowSpacing(_ spacing: CGFloat?)") {
            .setting("listRowSpacing", to: .double(try $0.length() ?? 0))
        }
        modifier("listSectionSpacing(_ spacing: ListSectionSpacing)") { call in
            var spacing: Double? = try call.length()
            if case .implicit(let chain) = call.value() {
                spacing = chain.firstName == "compact" ? 17.5 : chain.firstArguments.first?.value.asDouble
            }
            guard let spacing, spacing.isFinite else { return .none }
            // Around a list it is read from the environment, and around one section from the section's views.
            return .whole { [spacing = max(0, spacing)] (content: Value, scope: Scope) in
                let elements: [Element] = try scope.with { $0["listSectionSpacing"] = .double(spacing) }.expandContent(
                    content)
                return scope.isInList ? elements.map { $0.with(trait: SectionSpacing(length: spacing)) } : elements
            }
        }
        modifier(
            """
            listSectionMargins(_ edges: Edge.Set, _ length: CGFloat?)
            listSectionMargins(_ length: CGFloat?)
            """
        ) { call in
            let edges: Edges = try call.optional() ?? .all
            guard let length = try call.length() else { return .none }
            return .each { element, _ in
                let inner: SectionMargins = element.trait() ?? SectionMargins(edges: [], insets: .zero)
                let insets: Insets = inner.insets.replacing(edges, with: Insets(.all, length))
                return element.with(trait: SectionMargins(edges: inner.edges.union(edges), insets: insets))
            }
        }
        modifier("headerProminence(_ prominence: Prominence)") { .setting("headerProminence", to: try $0.required()) }
        modifier("badge(_ count: Int)") { call in
            let count: Int? = try call.optional()
            let number: Value? = count.flatMap { $0 == 0 ? nil : call.implicitText(String($0)) }
            guard let text = try number ?? call.title() else { return .none }
            return .trait(Badge(text: text))
        }
        modifier("listRowBackground(_ view: V?)") { call in
            guard let view = call.value(), !view.isNil, !view.isUnknown else { return .none }
            return .each { $0.with(trait: RowBackground(views: try $1.accessory.expand(view))) }
        }
        modifier("listRowSeparator(_ visibility: Visibility, edges _: VerticalEdge.Set = .all)") {
            .trait(RowSeparator(isHidden: try $0.drawn() == Symbol("hidden")))
        }
        modifier("scrollContentBackground(_ visibility: Visibility)") { .setting($0.name, to: try $0.required()) }
        inertModifiers(
            """
            listRowSeparatorTint listSectionSeparator listSectionSeparatorTint
            listItemTint listRowHoverEffect listRowHoverEffectDisabled selectionDisabled badgeProminence
            alternatingRowBackgrounds sectionIndexLabel listSectionIndexVisibility
            """)
    }
}
