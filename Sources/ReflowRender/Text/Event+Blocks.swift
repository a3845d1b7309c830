import ReflowSession

extension [Event] {
    private static let limit: Int = 6

    /// One entry for each set of like events, with its cause beneath it.
    func blocks(in shown: NamedSnapshot?, indent: Int = 0) -> [Block] {
        let groups: [[Event]] = alike
        var blocks: [Block] = []
        var lastCause: Event.Cause?
        for group in groups.prefix(Self.limit) {
            let event: Event = group[0]
            let title: String = event.titles.text
            let label = Markup(
                title + String(repeating: " ", count: Swift.max(0, 5 - title.count)), event.style)
            blocks.append(.item(label: label, group.headline(in: shown), indent: indent))
            if let cause = event.cause, cause != lastCause {
                let place = Markup(cause.location?.wording ?? "", .place)
                blocks.append(
                    .paragraph(Markup.joining([Markup(cause.wording), place], with: "   "), indent: indent + 6))
            }
            lastCause = event.cause
            if case .axisSwitch = event.kind, !event.keepsIdentity {
                blocks.append(
                    .paragraph(
                        "\("AnyLayout", .code) would keep it, and with it the children's state.", indent: indent + 6))
            }
        }
        let rest: Int = groups.dropFirst(Self.limit).map(\.count).reduce(0, +)
        return blocks
            + (rest > 0 ? [.paragraph(Markup("and " + rest.counting("more event"), .faint), indent: indent + 6)] : [])
    }

    private func headline(in shown: NamedSnapshot?) -> Markup {
        let event: Event = self[0]
        let names: String = (prefix(4).map(\.view) + [String](repeating: "", count: Swift.max(0, count - 4))).listed(
            limit: 3)
        var line: Markup = "\(names, .name)  \(event.wording)"
        if count == 1, case .truncationChange(true) = event.kind, let index = event.index, let shown {
            line = "\(names, .name)  cut to “\(shown.remnant(of: index))”"
        }
        if count == 1, case .brokenWordChange(true) = event.kind, let index = event.index, let shown {
            line = "\(names, .name)  split as “\(shown.brokenWord(in: index))”"
        }
        if contains(where: \.isEstimated) { line += Markup(" (estimated)", .caution) }
        return line
    }
}

extension Event {
    fileprivate var style: Style {
        switch kind {
        case .layoutLoop: .bad
        case .stateReset, .truncationChange(true), .brokenWordChange(true): .caution
        default: .accent
        }
    }
}
