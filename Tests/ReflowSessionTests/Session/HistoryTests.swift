import Testing

@testable import ReflowSession
@testable import TestSupport

struct HistoryTests {
    private func replayed(_ session: Session) throws -> Session {
        var fresh = Session()
        var lines: ArraySlice<String> = session.script(relativeTo: "/")[...]
        while let line = lines.popFirst() {
            guard line == "swift" else {
                try fresh.play(line)
                continue
            }
            let source: ArraySlice<String> = lines.prefix { $0 != "end" }
            lines = lines.dropFirst(source.count + 1)
            #expect(fresh.paste(source.joined(separator: "\n")).failure == nil)
        }
        return fresh
    }

    @Test func undoRestoresFramesAndState() throws {
        var session = try Session(source: Fixtures.branchingRow)
        try session.play("tap Count")
        let earlier: Session = session
        try session.play("width 1024; frames; why; undo")
        #expect(session.state.isEquivalent(to: earlier.state))
        #expect(session.script(relativeTo: "/") == earlier.script(relativeTo: "/"))
    }

    @Test func resetStartsAfreshAndCanBeUndone() throws {
        var session = try Session(source: Fixtures.branchingRow)
        try session.play("type ax1; tap Count; reset; expect text \"Count 0\"")
        #expect(session.environment == Environment())
        try session.play("undo; expect text \"Count 1\"")
    }

    @Test func aLongSessionSavesAShortScriptWithTheSameFrames() throws {
        var session = try Session(source: Fixtures.switchingRow())
        for step in 0..<1300 {
            try session.play(step % 7 == 0 ? "set threshold \(step % 400)" : "width \(100 + step % 500)")
        }
        #expect(session.script(relativeTo: "/").count < 700)
        #expect(try replayed(session).state.isEquivalent(to: session.state))
    }

    @Test func stepsThatAllMatterAreAllSaved() throws {
        var session = try Session(source: Fixtures.branchingRow)
        for _ in 0..<650 { try session.play("tap Count") }
        var fresh: Session = try replayed(session)
        try fresh.play("expect text \"Count 650\"")
    }

    @Test func anInterruptedCommandChangesNothing() throws {
        var session = try Session(source: Fixtures.switchingRow())
        session.configuration.interruption.request()
        #expect(session.run("sweep width 100 1400").failure?.kind == .interrupted)
        #expect(session.run("audit").failure?.kind == .interrupted)
        #expect(session.environment == Environment())
    }
}
