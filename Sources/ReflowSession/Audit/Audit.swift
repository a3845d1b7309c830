import ReflowViews

/// What an audit of one view found.
package struct Audit: Sendable {
    package enum Format: String, Sendable, CaseIterable {
        case text, github, sarif, html
    }

    package enum Verdict: String, Sendable {
        case clean, findings
        /// No error was found, but too much was guessed to call the view clean.
        case inconclusive
    }

    /// A trap or a passed limit that some environments lead to.
    package struct Crash: Sendable {
        package let message: String
        package let location: Location?
        package let environmentCount: Int
        package let reproduce: String
        /// Whether the audit of an earlier preview has it too.
        package var isRepeat: Bool = false
    }

    package let view: String
    package let environmentCount: Int
    /// Errors, the worst first, and then notes.
    package var findings: [Finding] = []
    package var crashes: [Crash] = []
    /// The guesses that keep the audit from being conclusive.
    package var doubts: [String] = []
    /// The commands that lead to each further screen that was checked.
    package var screens: [String] = []
    /// The same for screens that were not.
    package var unvisited: [String] = []
    package var silencedCount: Int = 0
    /// Errors that the baseline holds.
    package var knownCount: Int = 0
    /// Whether an earlier preview had all the same doubts.
    package var repeatsDoubts: Bool = false
    let options: AuditOptions

    package var format: Format { options.format }
    package var listsNotes: Bool { options.listsNotes }

    package var errors: [Finding] { findings.filter(\.isError) }
    package var notes: [Finding] { findings.filter { !$0.isError } }

    package var faultCount: Int { findings.count(where: \.isError) + crashes.count }
    package var hasFaults: Bool { faultCount > 0 }

    /// The errors and crashes that no earlier preview has.
    package var newFaultCount: Int { findings.count { $0.isError && !$0.isRepeat } + crashes.count { !$0.isRepeat } }

    package var verdict: Verdict {
        if hasFaults { return .findings }
        return doubts.isEmpty ? .clean : .inconclusive
    }
}
