import ReflowFiles

/// The commands that built a session, from which `save` writes a script.
struct Journal: Sendable {
    enum Entry: Sendable {
        /// Loads files, by absolute path, or a scene. It starts afresh but for the environment.
        case open(paths: [String], scene: String?, view: String?, environment: [String])
        case swift(String)
        /// Chooses a root, which starts its state afresh.
        case view(String)
        case environment(String)
        case state(String)
        case reload
        /// Edits source in memory. It holds the lines of a script that do so.
        case tweak([String], isOfFile: Bool)
        /// The tweaks to files were written or dropped, so a replay finds the files as they should be.
        case tweaksLeftFiles
    }

    var entries: [Entry] = []

    func script(relativeTo folder: String) -> [String] {
        let start: Int = entries.lastIndex { if case .open = $0 { true } else { false } } ?? 0
        return ["reset"] + standing(from: start).flatMap { $0.lines(relativeTo: folder) }
    }

    /// Without the tweaks that have left their files.
    private func standing(from start: Int) -> [Entry] {
        let cut = entries.lastIndex { if case .tweaksLeftFiles = $0 { true } else { false } } ?? 0
        return entries.indices.dropFirst(start).compactMap { index in
            if case .tweak(_, isOfFile: true) = entries[index], index < cut { nil } else { entries[index] }
        }
    }

    /// The commands that brought the view on show to its state.
    var stateCommands: [String] { stateCommands(withTweaks: true) }

    /// Source that is tweaked already needs only the others.
    func stateCommands(withTweaks: Bool) -> [String] {
        var commands: [String] = []
        for entry in standing(from: 0).reversed() {
            switch entry {
            case .state(let command): commands.append(command)
            case .tweak(let lines, _):
                guard withTweaks else { continue }
                commands.append(lines.count == 1 ? lines[0] : lines.dropFirst().dropLast().map(\.trimmed).joined())
            case .environment, .reload, .tweaksLeftFiles: continue
            default: return commands.reversed()
            }
        }
        return commands.reversed()
    }
}

extension Journal.Entry {
    func lines(relativeTo folder: String) -> [String] {
        switch self {
        case .open(let paths, let scene, let view, let environment):
            let words: [String] =
                scene.map { ["scene", $0] } ?? ["load"] + paths.map { Path.relative($0, from: folder) }
            return environment + [words.map(CommandText.quoted).joined(separator: " ")] + (view.map { [$0] } ?? [])
        case .swift(let source): return Self.fenced(source)
        case .view(let command), .environment(let command), .state(let command): return [command]
        case .tweak(let lines, _): return lines
        case .reload, .tweaksLeftFiles: return []
        }
    }

    private static func fenced(_ source: String) -> [String] {
        var draft = SwiftDraft()
        let lines: [String] = source.sourceLines.dropLast(source.last?.isNewline == true ? 1 : 0).map { line in
            defer { draft.append(line: line) }
            // Outside a string, a line that reads `end` would close the block.
            return line.trimmed.lowercased() == "end" && !draft.isInText ? line + " //" : line
        }
        return ["swift"] + lines + ["end"]
    }

    /// The command, unless the entry brings in source.
    var command: String? {
        switch self {
        case .view(let command), .environment(let command), .state(let command): command
        case .open, .swift, .reload, .tweak, .tweaksLeftFiles: nil
        }
    }
}
