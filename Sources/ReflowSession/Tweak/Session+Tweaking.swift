import ReflowFiles
import ReflowViews

extension Session {
    /// What the tweaks so far add up to, a file at a time.
    package var tweaks: [SourceEdit] {
        state.untweakedTexts.sorted { $0.key < $1.key }.compactMap { file, original in
            guard let text = project.text(ofFile: file), text != original else { return nil }
            var edit = SourceEdit(file: file, original: original)
            edit.replace(0..<original.utf8.count, with: text)
            return edit
        }
    }

    /// `lines` is how a script says the same.
    mutating func tweak(_ request: TweakRequest, savedAs lines: [String], isBrief: Bool, _ report: inout Report) throws
    {
        if let root, root.kind == .expression {
            // What follows `view` is in no file, and as a paste it is.
            var unseen = report
            try add(source: root.name + "\n", &unseen)
            pendingEntry = nil
        }
        let shown = try requireShown()
        guard !shown.views.isEmpty else { throw CommandError("there is no view on show to take a modifier.") }
        let site = try TweakSite(view: request.view.map(shown.view) ?? shown.lastRoot, in: shown, of: project)
        if case .list = request.operation { return list(site, in: shown, &report) }
        let edit = try site.edit(for: request.operation, in: project)
        guard edit.edited != edit.original else {
            return report.say("Nothing moved: that is how it is written already.")
        }
        let before = self
        state.untweakedTexts[edit.file] = state.untweakedTexts[edit.file] ?? edit.original
        try apply([edit], writing: false, &report)
        pendingEntry = .tweak(lines, isOfFile: isOnDisk(edit.file))
        // Lines have moved, which makes old warnings look new.
        report.warnings.removeAll { new in before.state.toldWarnings.contains { $0.message == new.message } }
        let lines: ClosedRange<Int> =
            edit.line...edit.line + max(0, edit.edited.sourceLines.count - edit.original.sourceLines.count)
        let own: [Warning] = report.warnings.filter {
            $0.location.file == edit.file && lines.contains($0.location.line)
        }
        try refuseMistake(in: request.operation, warnings: own)
        report.title =
            "\(shown.name(of: site.view), .name)  \(Location(file: edit.file, line: edit.line).wording, .place)  \(Self.gist(of: edit), .code)"
        if report.change?.isEmpty == true {
            let isAlike = PaintMatch(.frames, within: 0.05).difference(of: self.shown, from: shown) == nil
            report.say(
                isAlike
                    ? "Nothing moved: every frame is as it was."
                    : "No frame changed, but what is painted did.")
        }
        if !isBrief { try BreakpointShift(from: before, to: self).tell(&report) }
    }

    mutating func writeTweaks(_ report: inout Report) throws {
        let edits = tweaks.filter { isOnDisk($0.file) }
        guard !edits.isEmpty else {
            guard !tweaks.isEmpty else { return report.say("There is no tweak to write.") }
            throw CommandError("this Swift is in no file. `source` shows it, and `save FILE` keeps it with its tweaks.")
        }
        try apply(edits, writing: true, &report)
        for edit in edits { state.untweakedTexts[edit.file] = nil }
        (pendingEntry, report.change, report.warnings) = (.tweaksLeftFiles, nil, [])
        report.blocks = edits.flatMap { (edits.count > 1 ? [.paragraph(Markup($0.file, .place))] : []) + $0.diffBlocks }
        report.say("Wrote \(edits.map(\.file).listed(), .place). \(typed: "undo") takes that back.")
        report.data.append(("written", .list(edits.map { .text($0.file) })))
    }

    /// After a reload, the files are as they are on the disk.
    mutating func forgetTweaks(_ earlier: [SourceEdit], _ report: inout Report) {
        let lost = earlier.map(\.file).filter(isOnDisk)
        guard !lost.isEmpty else { return }
        for file in lost { state.untweakedTexts[file] = nil }
        pendingEntry = .tweaksLeftFiles
        report.say(
            "The tweaks to \(lost.map(Path.name(of:)).listed(), .place) are gone. \(typed: "undo") brings them back.")
    }

    private func list(_ site: TweakSite, in shown: NamedSnapshot, _ report: inout Report) {
        func line(_ link: ViewChain.Link, in source: ParsedSource) -> Markup {
            Markup(
                source.text(in: link.range).split(whereSeparator: \.isWhitespace).joined(separator: " ").shortened(
                    to: 56), .code)
        }
        let own = site.chains[0]
        report.title = "\(shown.name(of: site.view), .name)  \(shown.location(of: site.view).wording, .place)"
        let rows = site.references.map { [Markup($0.spelling, .faint), line($0.link, in: $0.source)] }
        report.blocks.append(.table([["", line(own.links.base, in: own.source)]] + rows, indent: 2))
    }

    /// A slip of the fingers must not end up in the file.
    private func refuseMistake(in operation: TweakRequest.ChainEdit, warnings: [Warning]) throws(CommandError) {
        let mistakes: [Warning.Kind] = [.unknownModifier, .unknownValue, .invalidValue]
        guard let warning = warnings.first(where: { mistakes.contains($0.kind) }) else { return }
        switch operation {
        case .put(let word), .add(let word, _):
            let known = Vocabulary.swiftUI.modifierNames
            let name = word.text.identifiers.first { !known.contains($0) && warning.message.includes(".\($0) ") }
            let offer = name.flatMap { Suggestion.closest(to: $0, among: known) }
            throw word.error(
                offer.map { "no such modifier. Did you mean `.\($0)`?" } ?? "not made: \(warning.message).")
        case .argument(_, _, let value): throw value.error("not made: \(warning.message).")
        case .list, .remove, .move: break
        }
    }

    /// The line that the edit wrote, or else the one that it took away.
    private static func gist(of edit: SourceEdit) -> String {
        let changed = edit.diffBlocks.flatMap(\.plainLines)
        let added = changed.filter { $0.hasPrefix("+") }.map { $0.dropFirst().trimmed }.joined()
        let text = added.isEmpty ? "without " + (changed.first { $0.hasPrefix("-") }?.dropFirst().trimmed ?? "") : added
        return text.count > 48 ? "…" + text.suffix(47) : text
    }
}

extension NamedSnapshot {
    /// The view that was written last at the top level.
    fileprivate var lastRoot: Int {
        let top = shownIndices.last { views[$0].parent == nil } ?? 0
        return views[top].isImplicit ? content(of: top).last ?? top : top
    }
}
