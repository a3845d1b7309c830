/// A command-line option. Parsing, `--help`, the man page and the shell completions all come from this list.
struct Option: Equatable {
    let name: String
    var shortName: String?
    /// Nil for a flag.
    var placeholder: String?
    /// Empty where it goes with every mode.
    var modes: [Mode] = []
    let summary: String

    static let all: [Option] = [
        command, scene, view, json, update, step, quiet, device, type, locale, kind, exclude, baseline, format,
        notes, write, help, version,
    ]

    static let command: Option = Option(
        name: "--command", shortName: "-c", placeholder: "COMMANDS", modes: [.shell],
        summary: "Run commands, separated by ;, and leave")
    static let scene: Option = Option(
        name: "--scene", placeholder: "NAME", modes: [.shell, .audit, .fix], summary: "Open a built-in scene")
    static let view: Option = Option(
        name: "--view", placeholder: "NAME", modes: [.shell, .audit, .fix],
        summary: "Take this preview, view or expression")
    static let json: Option = Option(name: "--json", summary: "Write one JSON object for each command")
    static let update: Option = Option(name: "--update", modes: [.run], summary: "Rewrite the scripts' recorded output")
    static let step: Option = Option(name: "--step", modes: [.run], summary: "Present a script one command at a time")
    static let quiet: Option = Option(name: "--quiet", shortName: "-q", modes: [.run], summary: "Print only what fails")
    static let device: Option = Option(
        name: "--device", placeholder: "NAME", modes: [.audit, .fix], summary: "Check only this device; may be repeated"
    )
    static let type: Option = Option(
        name: "--type", placeholder: "SIZE", modes: [.audit, .fix],
        summary: "Check only this type size; may be repeated")
    static let baseline: Option = Option(
        name: "--baseline", placeholder: "FILE", modes: [.audit, .fix],
        summary: "Leave out the findings in an earlier --json")
    static let format: Option = Option(
        name: "--format", placeholder: "FORMAT", modes: [.audit], summary: "text, github, sarif or html")
    static let locale: Option = Option(
        name: "--locale", placeholder: "CODE", modes: [.audit, .fix],
        summary: "Check only this language; may be repeated")
    static let kind: Option = Option(
        name: "--kind", placeholder: "KIND", modes: [.audit, .fix], summary: "Report only this kind; may be repeated")
    static let exclude: Option = Option(
        name: "--exclude", placeholder: "PATTERN", modes: [.audit, .fix], summary: "Leave out these previews or paths")
    static let notes: Option = Option(name: "--notes", modes: [.audit], summary: "List the notes as well as the errors")
    static let write: Option = Option(name: "--write", modes: [.fix], summary: "Save the edits")
    static let help: Option = Option(name: "--help", shortName: "-h", summary: "Show this help")
    static let version: Option = Option(name: "--version", summary: "Show the version")

    /// `-c, --command COMMANDS`
    var usage: String { (shortName.map { $0 + ", " } ?? "") + name + (placeholder.map { " " + $0 } ?? "") }

    /// The summary, after the mode if it is none of the shell's.
    var explanation: String { (isOfShell ? "" : "\(modes[0].rawValue): ") + summary }

    var isOfShell: Bool { applies(to: .shell) }

    func applies(to mode: Mode) -> Bool { modes.isEmpty || modes.contains(mode) }
}
