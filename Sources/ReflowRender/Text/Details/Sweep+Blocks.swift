import ReflowSession

extension Sweep {
    private static let limit: Int = 40
    private static let hysteresisNote: String =
        "Growing and shrinking switch at different values, so the layout in between depends on where it came from."

    var blocks: [Block] {
        var entries: [(at: Double, blocks: [Block])] = breakpoints.map { ($0.at, entry(for: $0)) }
        entries += presenceChanges.map {
            ($0.at, [.item(label: label(for: $0.at, isEstimated: false), "\("views", .accent) \($0.wording)")])
        }
        entries.sort { $0.at < $1.at }
        var blocks: [Block] = [.paragraph(heading)]
        blocks += entries.prefix(Self.limit).flatMap(\.blocks)
        if entries.count > Self.limit {
            blocks.append(.paragraph("… and \(entries.count - Self.limit) more; sweep a shorter range to see them."))
        }
        if hasHysteresis { blocks.append(.paragraph(Markup(Self.hysteresisNote, .caution))) }
        return blocks
    }

    private var heading: Markup {
        let count: String = breakpoints.isEmpty ? "No breakpoint" : breakpoints.count.counting("breakpoint")
        let ends: [String] = [dimension.range.lowerBound, dimension.range.upperBound].map { dimension.wording(of: $0) }
        return "\(count, .strong) from \(dimension.name) \(ends[0]) to \(ends[1])"
    }

    private func label(for value: Double, isEstimated: Bool) -> Markup {
        let text: String = (isEstimated ? "≈" : "") + dimension.wording(of: value)
        return "\(Markup.spaces(7 - text.count))\(text, .strong) "
    }

    private func entry(for breakpoint: Breakpoint) -> [Block] {
        var blocks: [Block] = breakpoint.events.blocks(in: nil, indent: 9)
        if case .item(let title, let text, _) = blocks.first {
            blocks[0] = .item(label: "\(label(for: breakpoint.at, isEstimated: breakpoint.isEstimated)) \(title)", text)
        }
        guard breakpoint.direction != .both else { return blocks }
        let note: String =
            breakpoint.direction == .growing ? "only while growing" : "only while shrinking, just below this"
        return blocks + [.paragraph(Markup(note, .caution), indent: 15)]
    }
}
