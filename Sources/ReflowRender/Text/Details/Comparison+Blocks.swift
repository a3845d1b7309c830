import ReflowLayout
import ReflowSession

extension Comparison {
    private static let limit: Int = 16

    var blocks: [Block] {
        guard let before = change.before else { return [] }
        let after: NamedSnapshot = change.after
        let changed: [Digest.Row] = Digest(change).rows
        let all: [Digest.Row] =
            changed + (changed.count < 4 ? Digest.unchangedRows(in: change, besides: changed).prefix(6) : [])
        var rows: [[Markup]] = [[""] + sides.map { Markup($0.title.shortened(to: 22), .strong) } + [""]]
        rows.append([""] + [before, after].map { Markup($0.environment.summary, .faint) } + [""])
        for event in change.events.filter(\.isSwitch).alike.prefix(4).map({ $0[0] }) {
            rows.append([
                Markup(event.view.shortened(to: 24), .name), Markup(event.sides?.from ?? "", .accent),
                Markup(event.sides?.to ?? "", .accent), "",
            ])
        }
        for row in all.prefix(Self.limit) {
            let name: String = row.after.map(after.name) ?? row.before.map(before.name) ?? ""
            let sizes: [Markup] = [row.before.map(before.sizeWording), row.after.map(after.sizeWording)].map {
                Markup($0 ?? "–")
            }
            rows.append(
                [Markup(name.shortened(to: 24), .name)] + sizes + [Markup(difference(in: row, from: before), .faint)])
        }
        var blocks: [Block] = [.table(rows)]
        if all.count > Self.limit { blocks.append(.paragraph(Markup("and \(all.count - Self.limit) more", .faint))) }
        if changed.isEmpty { blocks.append(.paragraph("The frames are the same.")) }
        guard let sharedCommand else { return blocks + change.events.filter { !$0.isSwitch }.blocks(in: after) }
        for side in sides {
            blocks += [
                .blank,
                .paragraph(
                    "\(typed: sharedCommand) on \(side.title, .strong):\(side.events.isEmpty ? " no switch" : "")"),
            ]
            blocks += side.events.blocks(in: nil)
        }
        return blocks
    }

    private func difference(in row: Digest.Row, from before: NamedSnapshot) -> String {
        guard let old = row.before.map(before.frame), let new = row.after.map(change.after.frame) else { return "" }
        if row.isResized {
            return "\((new.width - old.width).signedPoints) × \((new.height - old.height).signedPoints)"
        }
        return row.move == .zero
            ? (row.hasNewText ? "other text" : "same frame")
            : "moved \(row.move.x.signedPoints), \(row.move.y.signedPoints)"
    }
}
