import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareUnavailableContent() {
        viewType("ContentUnavailableView") { type in
            type.initializer(
                """
                \(Forms.titledWithIcon("description: Text? = nil"))
                init(label: () -> Label, description: () -> Description = { EmptyView() },
                    actions: () -> Actions = { EmptyView() })
                """
            ) { call in
                let label: Value? = try call.label()
                return Self.unavailable(label, call.content("description"), call.content("actions"), at: call.position)
            }
            type.staticProperty("search", Self.noResults)
            type.staticMethod("search(text: String) -> ContentUnavailableView", Self.noResults)
        }
    }

    private static func noResults(_ call: inout Call) -> Value {
        let title: Value = call.implicitText(
            call.value("text")?.asString.map { "No Results for “\($0)”" } ?? "No Results")
        let icon = Value(ImageValue(symbol: .string("magnifyingglass"), at: call.implicitSite("Image")))
        let label = Value(ViewValue(call.implicitSite("Label"), LabelView(title: title, icon: icon).elements))
        return unavailable(label, call.implicitText("Check the spelling or try a new search."), nil, at: call.position)
    }

    private static func unavailable(
        _ label: Value?, _ description: Value?, _ actions: Value?, at position: SourcePosition
    ) -> Value {
        let view = ViewValue(Site(name: "ContentUnavailableView", position: position)) { (outer: Scope) in
            let scope: Scope = outer.with { $0[ListLayout.rowKey] = nil }

            func column(labelStyle: BuiltInStyle, in scope: Scope) throws -> Element {
                let centred = NodeKind.stack(Stack(.vertical))
                let words = Element.column(
                    [
                        try scope.defaulting(to: .title2, weight: .bold).with { $0["labelStyle"] = labelStyle.asValue }
                            .label(label, 0, in: centred),
                        try scope.defaulting(to: .subheadline).painted(.secondaryLabel).label(
                            description, 1, in: centred),
                    ], spacing: 3)
                let buttons = try scope.with { $0["controlSize"] = $0["controlSize"] ?? Symbol("small").asValue }.label(
                    actions, 2, in: centred)
                return Element.column([words, buttons ?? .empty], spacing: 20).padded(horizontal: 32, vertical: 16)
            }
            let whole = try column(labelStyle: .largeIconAboveTitle, in: scope)
            // Where that is too tall, the icon goes and the rest scrolls.
            let plain = scope.part("ScrollView", 3).with { $0.scroll.alignmentAnchor = .center }
            let words = try column(labelStyle: .titleOnly, in: plain.scrolled)
            let fitting = Element(
                .viewThatFits(.vertical), [whole, plain.scroller(.vertical, around: words.fillingWidth())])
            return [scope.view(.container, nil, [fitting.filling()], text: whole.label, isEstimated: true)]
        }
        return Value(view)
    }
}
