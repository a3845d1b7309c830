import Testing

@testable import ReflowSession
@testable import TestSupport

/// A source and its audit on a few devices.
struct Audited {
    static let few: String = "--device zoomed,17promax --type l,ax3"
    /// A button that is too small, and the app's own doing.
    static let dot: String = "Button {} label: { Color.red.frame(width: 12, height: 12) }"

    var session: Session
    let audit: Audit

    init(source: String, options: String = few) throws {
        session = try Session(source: source)
        audit = try #require(try session.play("audit " + options).audit)
    }

    init(_ body: String, members: String = "", options: String = few) throws {
        try self.init(source: Fixtures.view(body, members: members), options: options)
    }

    var errors: [Finding.Kind] { audit.errors.map(\.kind) }
    var excuses: [Excuse?] { audit.findings.map(\.excuse).distinct }

    /// Whether the commands of each error lead to a layout that has it.
    var isReproduced: Bool {
        audit.errors.allSatisfy { finding in
            var replay = session
            let ran = CommandText.split(finding.reproduce).allSatisfy { replay.run($0).failure == nil }
            return ran && replay.shown?.symptoms.contains { $0.kind == finding.kind } == true
        }
    }
}
