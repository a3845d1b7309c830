import ReflowSession
import ReflowViews

/// Puts the parts of a report in the order in which a person needs them.
struct ReportLayout {
    private static let warningLimit: Int = 4
    let report: Report
    let width: Int

    var blocks: [Block] {
        if let failure = report.failure {
            return title + failure.blocks(under: report.command, width: width) + warnings
        }
        let change: [Block] = report.change.map { ChangeLayout(change: $0, width: width).blocks } ?? []
        switch report.detail {
        case nil: return title + change + report.blocks + warnings
        case .frames(let shown): return shown.frameTable + warnings
        case .value(let value):
            return value.split(separator: "\n", omittingEmptySubsequences: false).map { .verbatim(Markup(String($0))) }
                + warnings
        case .views(let roots, let current): return [Self.table(of: roots, current: current)] + report.blocks + warnings
        case .sweep(let sweep): return sweep.blocks + warnings
        case .audit(let audit):
            let skipped: [Warning] = report.warnings.filter { $0.kind == .skippedFile }
            guard audit.format == .text else { return AuditDocument([report]).blocks(in: audit.format) }
            return skipped.map(Self.block) + audit.blocks + report.blocks
        case .audits(let reports, let format): return AuditDocument(reports).blocks(in: format)
        case .fixes(let plan): return plan.blocks + warnings
        case .comparison(let comparison): return comparison.blocks + warnings
        case .motion(let motion):
            return title + change
                + motion.blocks + report.blocks + warnings
        }
    }

    private var title: [Block] { report.title.map { [.paragraph($0)] } ?? [] }

    private var warnings: [Block] {
        let all: [Warning] = report.warnings
        guard !all.isEmpty else { return [] }
        let shown: ArraySlice<Warning> = all.prefix(all.count > Self.warningLimit ? Self.warningLimit - 1 : all.count)
        let label = Markup("warning", .caution)
        let rest: Block = .item(label: label, "and \(all.count - shown.count) more; \(typed: "doctor") lists them.")
        return shown.map(Self.block) + (all.count > shown.count ? [rest] : [])
    }

    private static func block(for warning: Warning) -> Block {
        let message = Markup(quotingCode: warning.message)
        return .item(label: Markup("warning", .caution), "\(warning.location.wording, .place) \(message)")
    }

    private static func table(of roots: [Root], current: Root?) -> Block {
        .table(
            roots.map { root in
                [
                    Markup(root == current ? "▸" : "", .accent), Markup(root.name, .name),
                    Markup.joining(
                        [
                            Markup(root.location.wording, .place),
                            Markup(root.kind == .app ? "app" : root.needsArguments ? "arguments" : "", .faint),
                            Markup(root.otherPlatform.map { "\($0), not modelled" } ?? "", .faint),
                        ], with: "  "),
                ]
            })
    }
}
