import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareUnavailableContent() {
        viewType("ContentUnavailableView") { type in
            type.initializer { call in
                let label: Value? = try call.label()
                return Self.unavailable(label, call.content("description"), call.content("actions"), at: call.position)
            }
            type.staticProperty("search", Self.noResults)
            type.staticMethod("search", Self.noResults)
        }
    }

    private static func noResults(_ call: inout Call) -> Value {
        let title: Value = call.implicitText(
            call.value("text")?.asString.map { "No Results for “\($0)”" } ?? "No Results")
        let icon: Value = Value(ImageValue(symbol: .string("magnifyingglass"), at: call.implicitSite("Image")))
        let label: Value = Value(ViewValue(call.implicitSite("Label"), LabelView(title: title, icon: icon).elements))
        return unavailable(label, call.implicitText("Check the spelling or try a new search."), nil, at: call.position)
    }

    private static func unavailable(
        _ label: Value?, _ description: Value?, _ actions: Value?, at position: SourcePosition
    ) -> Value {
        let view: ViewValue = ViewValue(Site(name: "ContentUnavailableView", position: position)) { (outer: Scope) in
            let scope: Scope = outer.with { $0[ListLayout.rowKey] = nil }
            let heading: Scope = scope.defaulting(to: .title2, weight: .bold).with {
                $0["labelStyle"] = LabelView.stackedStyle.asValue
            }
            let centred: NodeKind = .stack(Stack(.vertical))
            let column: Element = .column(
                [
                    try heading.label(label, 0, in: centred),
                    try scope.defaulting(to: .subheadline).painted(.secondaryLabel).label(description, 1, in: centred),
                    try scope.label(actions, 2, in: centred)?.padded(vertical: 8),
                ], spacing: 4)
            return [
                scope.view(
                    .container, nil, [column.padded(horizontal: 32).filling()], text: column.label, isEstimated: true)
            ]
        }
        return Value(view)
    }
}
