import ReflowInterpreter
import ReflowLayout

/// A `NavigationSplitView`: columns side by side in a regular width, and a stack in a compact one.
struct SplitView: Sendable {
    /// The sidebar, any content column, and the detail.
    let columns: [Value]
    let visibility: BindingValue?
    var preferredCompactColumn: BindingValue?

    /// No column's width has been recorded.
    private static let columnWidth: Double = 320

    func elements(in scope: Scope) throws -> [Element] {
        scope.noteRead(of: "horizontalSizeClass")
        guard !columns.isEmpty else { return [] }
        let isCompact: Bool = scope.traits.horizontalSizeClass == .compact
        let panes: [Element] = isCompact ? [try collapsed(in: scope)] : try expanded(in: scope)
        let node: NodeKind = .stack(Stack(.horizontal, spacing: 0))
        return [scope.view(.chrome, node, panes)]
    }

    /// A column is pushed once the list before it has a selection.
    private func collapsed(in scope: Scope) throws -> Element {
        var stack = ScreenStack(in: scope.with { $0[Screen.collapsedColumnKey] = .bool(true) })
        try stack.add(columns[0], step: 0)
        for (step, column) in columns.enumerated().dropFirst() {
            if try stack.advance() { continue }
            if let preferredCompactColumn, try preferredStep(in: scope) >= step {
                let before: Symbol = step == 1 ? "sidebar" : "content"
                try stack.add(
                    column, step: step, dismissal: Dismissal(preferredCompactColumn, .writing(before.asValue)))
                continue
            }
            guard let selection = stack.screens.last?.content.signals(of: ListSelection.self).first?.binding,
                let nothing = try Self.emptied(selection.get(in: scope.interpreter))
            else { break }
            try stack.add(column, step: step, dismissal: Dismissal(selection, .writing(nothing)))
        }
        try stack.advanceToTop()
        guard let visibility else { return try stack.top() }
        return scope.observe(try stack.top(), at: .arrival, as: scope.child(-5).identity) { interpreter in
            guard try interpreter.convert(visibility.get(in: interpreter)) == Symbol("automatic") else { return }
            try visibility.set(Symbol("all").asValue, in: interpreter)
        }
    }

    private func preferredStep(in scope: Scope) throws -> Int {
        let name: Symbol? = try preferredCompactColumn.flatMap {
            try scope.interpreter.convert($0.get(in: scope.interpreter))
        }
        return name == "detail" ? columns.count - 1 : name == "content" ? 1 : 0
    }

    /// A link in one column fills the next. The columns before the detail are compact.
    private func expanded(in scope: Scope) throws -> [Element] {
        var stack = ScreenStack(in: scope)
        for (step, column) in columns.enumerated() {
            stack.isNarrow = step < columns.count - 1
            if try !stack.advance(isBeside: true) { try stack.add(column, step: step) }
        }
        try stack.advanceToTop()
        let shown: Symbol? = try visibility.flatMap { try scope.interpreter.convert($0.get(in: scope.interpreter)) }
        // A prominent detail keeps its size, so the other columns lie over it, and only when they are asked for.
        let isProminent = scope.builtInStyle("navigationSplitViewStyle") == .prominentDetail
        let isDetailAlone = shown == "detailOnly" || isProminent && (shown ?? "automatic") == "automatic"
        let sideCount: Int = isDetailAlone ? 0 : shown == "doubleColumn" ? 1 : columns.count
        let sides: [Element] = try stack.screens.prefix(columns.count - 1).enumerated().suffix(sideCount).map {
            (step: Int, screen: Screen) in
            let frame: NodeKind = .frame(FixedFrame(width: screen.options.columnWidth ?? Self.columnWidth))
            return scope.part("Column", 10 + step).view(.chrome, frame, [try screen.element()], isEstimated: true)
        }
        let detail = try stack.top(from: columns.count - 1)
        guard isProminent, !sides.isEmpty else { return sides + [detail] }
        return [Element(.overlay(.leading), [detail, .row(sides, spacing: 0)])]
    }

    /// What a selection becomes when it is cleared, or nil when it is clear already.
    private static func emptied(_ selection: Value) -> Value? {
        if case .set(let table) = selection { return table.keys.isEmpty ? nil : .array([]) }
        return selection.unwrapped.isNil || selection.isUnknown ? nil : .null
    }
}
