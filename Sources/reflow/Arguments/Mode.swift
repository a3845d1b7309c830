/// What reflow was started to do. All but the shell are chosen by the first argument.
enum Mode: String, CaseIterable {
    case shell, run, audit, fix, learn, generate

    static let named: [Mode] = allCases.filter { $0 != .shell }

    var usage: String {
        switch self {
        case .shell: "reflow [SOURCE...] [--scene NAME] [--view NAME] [-c COMMANDS] [--json]"
        case .run: "reflow run SCRIPT... [--update | --step] [--quiet] [--json]"
        case .audit: "reflow audit [SOURCE...] [--view NAME] [OPTION...] [--json]"
        case .fix: "reflow fix [SOURCE...] [--view NAME] [OPTION...] [--write] [--json]"
        case .learn: "reflow learn [LESSON]"
        case .generate: "reflow generate " + GeneratedFile.allCases.map(\.rawValue).joined(separator: "|")
        }
    }

    var summary: String {
        switch self {
        case .shell: "Open the shell. Commands come from standard input when that is no terminal"
        case .run: "Replay scripts, each from a fresh start"
        case .audit: "Check every preview on every device and type size"
        case .fix: "Propose proven edits for the errors; it takes the audit's options"
        case .learn: "Take the course, or a lesson of your own"
        case .generate: "Print the man page, shell completions or a reference page of the manual"
        }
    }
}
