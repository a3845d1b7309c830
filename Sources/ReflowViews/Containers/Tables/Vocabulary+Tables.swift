import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareTables() {
        styles("tableStyle", "TableStyle", builtIn: [.inset, .bordered])
        modifier("tableColumnHeaders(_ visibility: Visibility)") { .setting($0.name, to: try $0.required()) }
        inertModifiers("customizationID disabledCustomizationBehavior defaultVisibility")

        viewType("TableColumn") { type in
            type.initializer(
                """
                init(_ titleKey: LocalizedStringKey, value: KeyPath<RowValue, V>? = nil, comparator _: C? = nil,
                    content: (RowValue) -> Content)
                init(_ titleKey: LocalizedStringKey, value: KeyPath<RowValue, String>, comparator _: C? = nil)
                init(_ titleKey: LocalizedStringKey, sortUsing _: Sort, content: (RowValue) -> Content)
                """
            ) { call in
                let title: Value? = try call.title()
                let value: Function? = try call.optional("value")
                let content: Function? = call.closure("content")
                let column = TableColumn(title: title, cell: content ?? value, isText: content == nil)
                return Value(ViewValue(call.site) { _ in [Element.empty.with(trait: column)] })
            }
            // The table itself warns that its columns are taken to be equal.
            type.method(
                """
                width(_ _: CGFloat? = nil)
                width(min _: CGFloat? = nil, ideal _: CGFloat? = nil, max _: CGFloat? = nil)
                alignment(_ _: TableColumnAlignment)
                """
            ) { $0.receiver }
        }

        view("TableRow", "init(_ value: Value)") { call in
            let row = TableRow(value: try call.required())
            return { _ in [Element.empty.with(trait: row)] }
        }

        view(
            "Table",
            """
            init(_ data: Data, children _: KeyPath<Value, Data?>? = nil,
                selection _: Binding<Selection>? = nil, sortOrder _: Binding<[Sort]>? = nil,
                columnCustomization _: Binding<TableColumnCustomization<Value>>? = nil, columns: () -> Columns)
            init(of _: Value.Type? = nil, selection _: Binding<Selection>? = nil,
                sortOrder _: Binding<[Sort]>? = nil,
                columnCustomization _: Binding<TableColumnCustomization<Value>>? = nil, columns: () -> Columns,
                rows: () -> Rows)
            """
        ) { call in
            let data: Value? = call.value()
            let (columns, rows): (Value?, Value?) = (call.content("columns"), call.content("rows"))
            return { (scope: Scope) in
                scope.warn(.guessedSize, "a Table is laid out as a plain list with equal columns")
                scope.noteRead(of: "horizontalSizeClass")
                let all: [TableColumn] = try scope.child(1).expand(columns ?? .void).compactMap { $0.trait() }
                var values: [Value] = try scope.child(2).expand(rows ?? .void).compactMap {
                    $0.trait(TableRow.self)?.value
                }
                if let items = try data.flatMap({ try scope.interpreter.elements(of: $0) }) {
                    values = (0..<min(items.count, ViewLimits.lazyElements)).map { items[$0] }
                }
                return [try ListLayout(in: scope, style: .plain).element { try Self.table(all, values, in: $0) }]
            }
        }
    }

    /// In a compact width, a table shows its first column only, with no headings.
    private static func table(_ columns: [TableColumn], _ values: [Value], in scope: Scope) throws -> [Element] {
        let isCompact: Bool = scope.traits.horizontalSizeClass == .compact
        func line(_ step: Int, _ cell: (TableColumn) throws -> Value?) throws -> Element {
            let part: Scope = scope.part("TableRow", step)
            let cells: [Element] = try columns.prefix(isCompact ? 1 : columns.count).enumerated().map {
                (try part.label(cell($1), $0) ?? .empty).fillingWidth(.leading)
            }
            return part.view(.container, .stack(Stack(.horizontal, spacing: 16)), cells, isEstimated: true)
        }
        let rows: [Element] = try values.enumerated().map { (index: Int, value: Value) in
            try line(index) { (column: TableColumn) in
                guard let cell = column.cell else { return nil }
                guard column.isText else { return try scope.interpreter.build(cell, [value]) }
                return scope.text(try scope.interpreter.describe(scope.interpreter.call(cell, [value])))
            }
        }
        return isCompact || scope.style("tableColumnHeaders") == "hidden" ? rows : [try line(-1) { $0.title }] + rows
    }
}

/// A trait: the value behind a row of a table.
struct TableRow: Sendable {
    let value: Value
}
