import ReflowViews

/// Two layouts side by side.
package struct Comparison: Sendable {
    package struct Side: Sendable {
        package let title: String
        /// What the shared command did on this side.
        package var events: [Event] = []
        fileprivate var session: Session
    }

    package let sides: [Side]
    /// The command that ran on both sides.
    package let sharedCommand: String?
    /// From the first side to the second.
    package let change: Change

    init(_ word: Word, in session: Session) throws {
        let request = try ComparisonRequest(word, in: session)
        var sides: [Side] = try request.titles.map {
            Side(title: $0, session: try Self.session(for: $0, from: session, blaming: word))
        }
        if let command = request.sharedCommand {
            for index in sides.indices {
                sides[index].events = try Self.run(command, in: &sides[index].session, blaming: word)
            }
        }
        sharedCommand = request.sharedCommand
        self.sides = sides
        change = Change(from: try sides[0].session.requireShown(), to: try sides[1].session.requireShown())
    }

    private static func session(for title: String, from session: Session, blaming word: Word) throws -> Session {
        var copy: Session = session
        if let mark = session.marks.first(where: { $0.name == title }) {
            copy.state = mark.state
        } else if session.project.root(named: title) != nil {
            _ = try run("view " + CommandText.quoted(title), in: &copy, blaming: word)
        } else if session.shown?.suggestedNames.contains(title) == true {
            throw word.error("\(title) is a part of this view. A side is a mark, a view from `views`, or commands.")
        } else if Commands.group(of: title) != nil {
            _ = try run(title, in: &copy, blaming: word)
        } else if title != "now" {
            let names: [String] =
                session.marks.map(\.name) + session.project.roots.map(\.name) + Commands.all.map(\.signature.name)
            throw Word(CommandText.name(of: title), range: word.range).unknown(
                "mark, view or command", among: names, otherwise: "See `help compare`.")
        }
        return copy
    }

    private static func run(_ line: String, in session: inout Session, blaming word: Word) throws -> [Event] {
        try CommandText.split(line).flatMap { command -> [Event] in
            guard Commands.group(of: command) != .explain else {
                throw word.error("`\(command.shortened(to: 40))` gives no layout to compare.")
            }
            let report: Report = session.run(command)
            guard var failure = report.failure else { return report.events }
            if failure.kind == .usage { failure = word.error("in `\(command.shortened(to: 40))`: \(failure.message)") }
            throw failure
        }
    }
}
