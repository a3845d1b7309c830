import ReflowViews

/// The views as an outline.
struct TreeListing {
    private static let limit: Int = 200
    private let shown: NamedSnapshot
    private var rows: [[Markup]] = []
    private var omitted: Int = 0

    init(_ shown: NamedSnapshot, from top: Int?) {
        self.shown = shown
        var pending: [(index: Int, lead: String, indent: String)] =
            (top.map { [$0] } ?? shown.shownIndices.filter { shown.views[$0].parent == nil }).reversed().map {
                ($0, "", "")
            }
        while let (index, lead, indent) = pending.popLast() {
            if rows.count < Self.limit { rows.append(row(index, after: lead)) } else { omitted += 1 }
            let children: [Int] = written(within: index)
            // Past this depth the guides would leave no room for the names.
            let stem: String = indent.count > 32 ? String(indent.dropFirst(2)) : indent
            for child in children.reversed() {
                let isLast: Bool = child == children.last
                pending.append((child, stem + (isLast ? "└ " : "├ "), stem + (isLast ? "  " : "│ ")))
            }
        }
    }

    var blocks: [Block] {
        let more = Markup(quotingCode: "… and \(omitted) more. `tree VIEW` shows a part, and `frames` all.")
        return [.table(rows)] + (omitted > 0 ? [.paragraph(more)] : [])
    }

    /// The nearest views within it that the source wrote, or that can be tapped.
    private func written(within index: Int) -> [Int] {
        var children: [Int] = []
        var child: Int = index + 1
        while child < shown.views[index].end {
            let view: ViewRecord = shown.views[child]
            let isListed: Bool = !view.isImplicit || view.isTappable
            if isListed && shown.isShown(child) { children.append(child) }
            child = isListed || !shown.isShown(child) ? max(child + 1, view.end) : child + 1
        }
        return children
    }

    private func row(_ index: Int, after lead: String) -> [Markup] {
        let (view, name): (ViewRecord, String) = (shown.views[index], shown.name(of: index))
        var notes: [String] = name.includes(view.kind) ? [] : [view.kind]
        if let form = Form(shown.arrangement(of: index)), !view.kind.hasSuffix("Stack") { notes.append(form.wording) }
        if case .variant(let variant) = shown.arrangement(of: index) { notes.append(Event.variantName(variant)) }
        if view.attachment != .content { notes.append(String(describing: view.attachment)) }
        if let lines = shown.textFit(of: index)?.lineCount, lines > 1 { notes.append(lines.counting("line")) }
        if shown.isTruncated(index) { notes.append("truncated") }
        if view.isHidden { notes.append("hidden") }
        return [
            "\(lead, .faint)\(name, shown.isNotable(index) ? .name : .plain)", Markup(shown.sizeWording(of: index)),
            Markup(notes.joined(separator: ", "), .faint),
        ]
    }
}
