import ReflowInterpreter
import ReflowLayout

/// One of the views that a `PreviewProvider` lists. Xcode shows each in a window of its own.
struct ProvidedPreview: Sendable {
    /// What `previewDisplayName` tells about a view.
    struct DisplayName: Sendable {
        let text: String
    }

    /// For each `ForEach` that a view comes out of, the index of its element.
    typealias Rows = [SourcePosition: Int]

    let provider: DeclaredType
    /// Which of the statements of `previews` makes it, and which of that statement's views it is.
    var statement: Int?
    var place: Int = 0
    /// `place` counts only the views that these leave.
    var rows: Rows = [:]

    /// With no statement, it is the first view that any makes.
    var view: Value {
        let view = ViewValue(Site(name: "AnyView", position: provider.position)) { scope in
            let cell: Cell = scope.state()
            // Made once, so that the objects in it last.
            if scope.interpreter.read(cell).isNil {
                scope.interpreter.write(try Self.previews(of: provider, in: scope.interpreter), to: cell)
            }
            scope.runtime.previewRows = rows.isEmpty ? nil : rows
            defer { scope.runtime.previewRows = nil }
            for (index, part) in Self.parts(of: scope.interpreter.read(cell)).enumerated()
            where statement ?? index == index {
                let elements: [Element] = try Self.expand(part, in: scope.child(0))
                if elements.count > place { return [elements[place]] }
            }
            return []
        }
        return Value(view)
    }

    /// Runs `previews` to find them. A statement that fails counts as one, so that showing it tells why.
    static func all(of provider: DeclaredType, in project: Project) -> [(preview: ProvidedPreview, name: String?)] {
        var stage = Stage(
            project: project, root: nil, window: Window(size: Size(width: 402, height: 874), safeArea: .zero))
        guard let previews = try? stage.acting({ try previews(of: provider, in: $0) }) else { return [] }
        return parts(of: previews).enumerated().flatMap { statement, part in
            let found: [(name: String?, rows: Rows)]? = try? stage.reading { interpreter in
                let runtime: Runtime = try interpreter.runtime
                runtime.listsPreviews = true
                let site = Site(name: "Root", position: provider.position)
                let scope = try Scope(detachedAt: site, with: ViewEnvironment(traits: runtime.traits), in: interpreter)
                return try expand(part, in: scope).map { ($0.trait(DisplayName.self)?.text, $0.trait() ?? [:]) }
            }
            let views = found ?? [(nil, [:])]
            return views.enumerated().map { index, view in
                let place = views[..<index].count { other in view.rows.allSatisfy { other.rows[$0] ?? $1 == $1 } }
                return (
                    ProvidedPreview(provider: provider, statement: statement, place: place, rows: view.rows), view.name
                )
            }
        }
    }

    static func noting(_ index: Int, of forEach: SourcePosition, on element: Element) -> Element {
        var rows: Rows = element.trait() ?? [:]
        rows[forEach] = index
        return element.with(trait: rows)
    }

    private static func previews(of provider: DeclaredType, in interpreter: Interpreter) throws -> Value {
        try interpreter.member("previews", of: .type(.declared(provider))) ?? .void
    }

    private static func parts(of previews: Value) -> [(view: Value, position: SourcePosition?)] {
        guard case .built(let block) = previews else { return [(previews, nil)] }
        return block.items.flatMap { item in parts(of: item.value).map { ($0.view, $0.position ?? item.position) } }
    }

    private static func expand(_ part: (view: Value, position: SourcePosition?), in outer: Scope) throws -> [Element] {
        var scope: Scope = outer
        if let position = part.position { scope.site.position = position }
        return try scope.expand(part.view)
    }
}
