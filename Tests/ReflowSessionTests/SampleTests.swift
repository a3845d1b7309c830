import ReflowFiles
import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

private let samples: String = Path.normalized(Path.folder(of: #filePath) + "/../../../shared/samples")

@Suite(.enabled(if: Disk.realPath(samples) != nil, "skipped: ../shared/samples is absent"))
struct SampleTests {
    private func session(_ name: String) throws -> Session {
        var session = Session()
        #expect(try session.play("load " + CommandText.quoted("\(samples)/\(name).swift")).warnings.isEmpty)
        return session
    }

    @Test func tilesSwitchAt368AndAtAccessibilitySizes() throws {
        var session: Session = try session("AnyLayoutAdaptiveSwitch")
        try session.play("expect frame Photos 103.3x92; width 368; expect axis row; width 367; expect axis column")
        let text: String = try session.play("width 402; width 200").text
        #expect(text.contains("availableWidth (132) < threshold (300)   AnyLayoutAdaptiveSwitch.swift:18"))
        #expect(text.contains("103.3×92 → 132×92") && text.contains("moved −115.3, +104"))
        try session.play("width 402; type xxxl; expect axis row; type ax3; expect axis column; expect identity kept")
        try session.play(
            "reset; tap \"Wide container\"; expect width Maps 172; reset; set isWide false; expect width Maps 172")
    }

    @Test func tilesPlayByThemselvesUnlessMotionIsReduced() throws {
        var session = try session("AnyLayoutAdaptiveSwitch")
        try session.play("wait 1.2; expect axis row; wait 0.1; expect axis column; undo; expect axis row")
        try session.play("motion reduce; wait 1.3; expect axis row")
    }

    @Test func tilesHaveOneSwitchAndNoOverflow() throws {
        var session: Session = try session("AnyLayoutAdaptiveSwitch")
        #expect(try session.play("sweep width 300 420").sweep?.breakpoints.map(\.at) == [368])
        #expect(try session.play("audit --device zoomed,17 --type l,ax5").audit?.verdict == .clean)
    }

    @Test func adaptiveStackLosesIdentity() throws {
        var session: Session = try session("AdaptiveStack")
        #expect(
            try session.play("expect axis column; width 1024").events.first?.summary
                == "AdaptiveStack: column → row, identity lost")
    }

    @Test func theListMorphsIntoAGrid() throws {
        var session: Session = try session("MorphingLayoutSwitch")
        #expect(try session.play("expect frame Snow 362x70; columns 3").text.contains("isGrid (false)"))
        let report: Report = try session.play("undo; grid on")
        #expect(report.events.alike.map { "\($0.count) \($0[0].titles.json)" } == ["1 columnChange", "6 axisSwitch"])
        let frames: [Rect] = session.frames
        try session.play("expect frame Snow 175x140; undo; tap \"Show grid\"")
        #expect(session.frames == frames)
        try session.play(
            "columns 3; expect width Snow 112.7; columns 0; expect columns 1; columns 100; expect columns 64")
    }
}
