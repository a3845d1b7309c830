import ReflowViews

extension Commands {
    static let modules: Command<Session> = Command(
        "modules", group: .source, summary: "List the modules that were loaded, with their flags"
    ) { session, _, report in
        let modules: [ModuleSummary] = session.project.modules
        guard !modules.isEmpty else { return report.say("No source is loaded.") }
        let rows: [[Markup]] = modules.map { module in
            let count: String = module.files.count == 1 ? "1 file" : "\(module.files.count) files"
            let facts: [String] = [module.platform] + module.flags + (module.origin.map { [$0] } ?? [])
            return [Markup(module.name, .name), Markup(count), Markup(facts.joined(separator: ", "))]
        }
        report.blocks.append(.table(rows))
        let records: [Datum] = modules.map {
            .record([
                "name": .text($0.name), "platform": .text($0.platform), "flags": .list($0.flags.map(Datum.text)),
                "files": .list($0.files.map(Datum.text)),
            ])
        }
        report.data.append(("modules", .list(records)))
    }
}
