import ReflowViews

/// What one command did or found, as a value.
package struct Report: Sendable {
    /// The raw value is the exit code. The worse of two outcomes is the greater.
    package enum Status: Int, Sendable, Comparable {
        case fine, failed, error

        package static func < (left: Status, right: Status) -> Bool { left.rawValue < right.rawValue }
    }

    /// A result that a renderer lays out itself.
    package enum Detail: Sendable {
        case frames(NamedSnapshot)
        case value(String)
        case views([Root], current: Root?)
        case sweep(Sweep)
        case audit(Audit)
        /// The audits of several previews, for a format that is one document.
        case audits([Report], Audit.Format)
        case fixes(FixPlan)
        case comparison(Comparison)
        case motion(Motion)
    }

    package var command: String
    package var environment: Environment
    package var failure: CommandError?
    /// A line that stands above all else.
    package var title: Markup?
    /// Set by a command that laid the views out again.
    package var change: Change?
    package var warnings: [Warning] = []
    package var detail: Detail?
    /// What the command has to say in words.
    package var blocks: [Block] = []
    /// The same for programs: further fields of the JSON object.
    package var data: [(key: String, value: Datum)] = []

    package init(command: String, environment: Environment) {
        self.command = command
        self.environment = environment
    }

    package var events: [Event] { change?.events ?? [] }

    package var status: Status {
        if let failure { return failure.kind == .expectation ? .failed : .error }
        if case .audit(let audit) = detail, audit.hasFaults { return .failed }
        if case .audits(let reports, _) = detail { return reports.map(\.status).max() ?? .fine }
        return .fine
    }

    package mutating func say(_ text: Markup) {
        blocks.append(.paragraph(text))
    }
}
