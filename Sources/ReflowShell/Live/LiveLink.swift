import Foundation
import ReflowSession

/// Where the shell and the live page meet. The shell puts up copies of its layout session, and takes commands.
final class LiveLink: @unchecked Sendable {
    struct Moment {
        var version: Int = 0
        var session: Session
        /// What led to it.
        var report: Report?
        /// What a talk is saying and asking, for its audience.
        var slide: Datum = .null
    }

    /// A page that is not answered for this many seconds asks again, which frees the thread of one that has gone.
    private static let patience: Double = 20
    private static let queueLimit: Int = 64

    /// Guards all that follows.
    private let condition: NSCondition = NSCondition()
    private var latest: Moment
    private var commands: [String] = []
    private var isClosed: Bool = false

    init(_ session: Session) {
        latest = Moment(session: session)
        publish(session, after: nil)
    }

    var moment: Moment { condition.withLock { latest } }

    func publish(_ session: Session, after report: Report?, slide: Datum = .null) {
        condition.withLock {
            latest = Moment(version: latest.version + 1, session: session, report: report, slide: slide)
            // The page's work must not draw on the terminal.
            latest.session.configuration.progress = nil
            condition.broadcast()
        }
    }

    /// Waits for one that the page has not seen; nil where none came.
    func moment(after version: Int) -> Moment? {
        let deadline = Date(timeIntervalSinceNow: Self.patience)
        return condition.withLock {
            while latest.version == version, !isClosed, condition.wait(until: deadline) {}
            return latest.version == version ? nil : latest
        }
    }

    /// False where the shell is too far behind to take more.
    func submit(_ command: String) -> Bool {
        condition.withLock {
            guard commands.count < Self.queueLimit else { return false }
            commands.append(command)
            return true
        }
    }

    func takeCommands() -> [String] {
        condition.withLock {
            defer { commands = [] }
            return commands
        }
    }

    func close() {
        condition.withLock {
            isClosed = true
            condition.broadcast()
        }
    }
}
