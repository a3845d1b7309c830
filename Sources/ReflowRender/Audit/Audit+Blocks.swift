import ReflowSession
import ReflowViews

extension Audit {
    static let doubtLimit: Int = 3

    /// What an earlier preview has too is only counted.
    var blocks: [Block] {
        let heading: [Block] = [.paragraph("\(view, .name): \(summary)")]
        let crashEntries: [Block] = crashes.filter { !$0.isRepeat }.flatMap { entry(for: $0) }
        let findingEntries: [Block] = listedFindings.flatMap { entry(for: $0) }
        return heading + crashEntries + findingEntries + doubtBlocks(followsFindings: !findingEntries.isEmpty)
    }

    /// Those that no earlier preview has, with the notes if they were asked for.
    var listedFindings: [Finding] { findings.filter { !$0.isRepeat && ($0.isError || listsNotes) } }

    private var summary: Markup {
        let repeatCount: Int = faultCount - newFaultCount
        let result: Markup =
            if newFaultCount > 0 {
                Markup(newFaultCount.counting("finding"), .bad)
            } else if verdict == .inconclusive {
                Markup("inconclusive", .caution)
            } else {
                Markup(knownCount + repeatCount > 0 ? "nothing new" : "clean", .good)
            }
        let counts: [(Int, String)] = [
            (knownCount, "in the baseline"), (silencedCount, "silenced"), (repeatCount, "told above"),
            (notes.count, notes.count == 1 ? "note" : "notes"),
            (unvisited.count, unvisited.count == 1 ? "screen not visited" : "screens not visited"),
        ]
        let aside: String = counts.filter { $0.0 > 0 }.map { "\($0.0) \($0.1)" }.joined(separator: ", ")
        return "\(result) in \(environmentCount.counting("environment"))\(aside.isEmpty ? "" : " (\(aside))")"
    }

    private func entry(for crash: Crash) -> [Block] {
        [
            .blank, .item(label: Markup("crash", .bad), " \(crash.location?.wording ?? "", .place)"),
            .paragraph("\(crash.message) \(share(crash.environmentCount))", indent: 2),
            Self.pointer(to: crash.reproduce),
        ]
    }

    private func entry(for finding: Finding) -> [Block] {
        let title = Markup(finding.kind.rawValue, !finding.isError ? .faint : finding.isMild ? .caution : .bad)
        var rows: [[Markup]] = [
            [Markup("worst", .faint), "\(finding.message)\(finding.estimateNote, .caution)"],
            [Markup("where", .faint), "\(finding.range) \(share(finding.environmentCount))"],
            [Markup(finding.advice.0, .faint), Markup(finding.advice.1)],
        ]
        if let excuse = finding.excuse { rows.append([Markup("note", .faint), Markup(excuse.wording)]) }
        return [
            .blank, .item(label: title, " \(finding.view, .name)  \(finding.location.wording, .place)"),
            .table(rows, indent: 2), Self.pointer(to: finding.reproduce),
        ]
    }

    private func share(_ count: Int) -> Markup { Markup("(\(count) of \(environmentCount))", .faint) }

    /// Never wrapped, so that it can be copied.
    static func pointer(to commands: String) -> Block { .verbatim("  \("see", .faint)    \(commands, .code)") }

    private func doubtBlocks(followsFindings: Bool) -> [Block] {
        guard !doubts.isEmpty else { return [] }
        guard !repeatsDoubts else { return [.paragraph(Markup("with the same guesses as above", .faint), indent: 2)] }
        var blocks: [Block] = []
        if followsFindings {
            blocks += [.blank, .paragraph("The rest is \("inconclusive", .caution), because of these guesses:")]
        }
        blocks += doubts.prefix(Self.doubtLimit).map { .item(label: "•", Markup(quotingCode: $0), indent: 2) }
        if doubts.count > Self.doubtLimit {
            blocks.append(
                .paragraph("and \(doubts.count - Self.doubtLimit) more; \(typed: "doctor") lists them.", indent: 4))
        }
        return blocks
    }
}

extension Finding {
    /// Whether it is told as a warning rather than as an error.
    var isMild: Bool { kind == .tapTarget }

    /// A proven edit, or else the cause, after the word that says which.
    var advice: (String, String) { (diff == nil ? "cause" : "fix", fix) }

    var estimateNote: String { isEstimated ? " (rests on an estimate)" : "" }
}
