import ReflowLayout
import ReflowSession

/// A change in a dozen lines or so: the switches and their causes, and then the views that a person would name.
struct ChangeLayout {
    private static let rowLimit: Int = 8
    /// More like rows than this are told as one.
    private static let runLimit: Int = 3

    let change: Change
    let width: Int

    var blocks: [Block] {
        let events: [Block] = change.events.blocks(in: change.after)
        guard let before = change.before else { return events + overview }
        let rows: [Digest.Row] = Digest(change).rows
        var lines: [[Markup]] = []
        var told: Int = 0
        for group in groups(of: rows, before).prefix(Self.rowLimit) {
            lines.append(line(for: group, before))
            told += group.count
        }
        return events + table(lines, omitting: rows.count - told)
    }

    /// What a view that has just been opened is made of.
    private var overview: [Block] {
        let shown: NamedSnapshot = change.after
        let groups: [[Int]] = Self.runs(of: shown.landmarks) {
            Likeness(to: shown.frame(of: $0).size, kind: shown.views[$0].kind)
        }
        let lines: [[Markup]] = groups.prefix(Self.rowLimit).map { group in
            [names(group.count) { shown.name(of: group[$0]) }, Markup(shown.sizeWording(of: group[0]))]
        }
        return table(lines, omitting: groups.dropFirst(Self.rowLimit).map(\.count).reduce(0, +))
    }

    private func table(_ lines: [[Markup]], omitting count: Int) -> [Block] {
        let more: Block = .paragraph(Markup("and \(count) more; `frames` lists all", .faint), indent: 2)
        return [.table(lines, indent: 2)] + (count > 0 ? [more] : [])
    }

    private struct Likeness: Hashable {
        var from: Size?
        var to: Size?
        var move: Point?
        var kind: String = ""
    }

    private func groups(of rows: [Digest.Row], _ before: NamedSnapshot) -> [[Digest.Row]] {
        Self.runs(of: rows) { row in
            guard let earlier = row.before, let later = row.after else {
                return Likeness(kind: row.after == nil ? "-" : "+")
            }
            if row.hasNewContentSize, !row.hasNewText { return Likeness(kind: "content") }
            guard row.isResized || row.hasNewText else { return Likeness(move: row.move.rounded) }
            return Likeness(
                from: before.frame(of: earlier).size.rounded, to: change.after.frame(of: later).size.rounded,
                kind: row.hasNewText ? "text" : "")
        }
    }

    /// Groups like items where there are many of them, and leaves the rest alone, all in their first order.
    private static func runs<Item>(of items: [Item], likeness: (Item) -> Likeness) -> [[Item]] {
        let groups: [[Int]] = items.indices.grouped { likeness(items[$0]) }
        guard groups.contains(where: { $0.count > runLimit }) else { return items.map { [$0] } }
        let runs: [[Int]] = groups.flatMap { $0.count > runLimit ? [$0] : $0.map { [$0] } }
        return runs.sorted { $0[0] < $1[0] }.map { $0.map { items[$0] } }
    }

    private func names(_ count: Int, name: (Int) -> String) -> Markup {
        let room: Int = max(16, width - 50)
        guard count > 1 else { return Markup(name(0).shortened(to: room), .name) }
        let two: String = name(0) + ", " + name(1)
        guard two.count + 11 > room else { return "\(two, .name) and \(count - 2) more" }
        return "\(name(0).shortened(to: room - 8), .name) and \(count - 1) more"
    }

    private func line(for group: [Digest.Row], _ before: NamedSnapshot) -> [Markup] {
        let (row, after): (Digest.Row, NamedSnapshot) = (group[0], change.after)
        let title: Markup = names(group.count) {
            group[$0].after.map(after.name) ?? group[$0].before.map(before.name) ?? ""
        }
        guard let later = row.after else { return [title, Markup("gone", .caution)] }
        guard let earlier = row.before else {
            return [title, "\("new", .good)\(group.count == 1 ? " " + after.sizeWording(of: later) : "")"]
        }
        let sizes: String = row.isResized ? "\(before.sizeWording(of: earlier)) → \(after.sizeWording(of: later))" : ""
        var notes: [String] = []
        if row.hasNewText, let old = before.views[earlier].text, let new = after.views[later].text {
            let isAlike: Bool = old.prefix(19) == new.prefix(19)
            notes.append(isAlike ? "\(old.count) → \(new.count) characters" : "was “\(old.shortened(to: 20))”")
        }
        if row.hasNewContentSize {
            let (old, new): (Size, Size) = (before.innerFrame(of: earlier).size, after.innerFrame(of: later).size)
            let frame: Size = after.frame(of: later).size
            let spills: Bool = new.width > frame.width + 0.5 || new.height > frame.height + 0.5
            let change: String = group.count == 1 ? "\(old.wording) → \(new.wording)" : "resized"
            notes.append(
                "\(change) \(spills ? "overflowing" : "within") \(group.count == 1 ? "its frame of " + frame.wording : "their frames")"
            )
        }
        if let old = before.textFit(of: earlier)?.lineCount, let new = after.textFit(of: later)?.lineCount, old != new {
            notes.append(new.counting("line"))
        }
        if notes.isEmpty, row.move != .zero, group.allSatisfy({ $0.move.rounded == row.move.rounded }) {
            notes.append("moved \(row.move.x.signedPoints), \(row.move.y.signedPoints)")
        }
        let note = Markup(notes.joined(separator: ", "), sizes.isEmpty ? .plain : .faint)
        return sizes.isEmpty ? [title, note] : [title, Markup(sizes), note]
    }
}

extension Size {
    fileprivate var rounded: Size { Size(width: (width * 10).rounded(), height: (height * 10).rounded()) }
}

extension Point {
    fileprivate var rounded: Point { Point(x: (x * 10).rounded(), y: (y * 10).rounded()) }
}
