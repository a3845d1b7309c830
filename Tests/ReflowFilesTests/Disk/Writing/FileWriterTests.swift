import Foundation
import Testing

@testable import ReflowFiles
@testable import TestSupport

struct FileWriterTests {
    enum Job: CaseIterable {
        case create, rewrite, writeNew, writeOverOwn, writeOverOther, amend
    }

    private static let output = SealedOutput("reset\nwidth 300\n", in: .script)
    private static let earlier = SealedOutput("reset\nwidth 200\n", in: .script)

    private let scratch: Scratch

    init() throws {
        scratch = try Scratch(["notes": "mine\n", "own": Self.earlier.text])
    }

    private var files: [String: String] {
        get throws {
            let names = try Disk.names(in: scratch.path)
            return Dictionary(uniqueKeysWithValues: try names.map { ($0, try TextFile.read(scratch[$0]).text) })
        }
    }

    /// Returns the files that it should have made or changed.
    @discardableResult
    private func perform(_ job: Job, with writer: FileWriter) throws -> [String: String] {
        switch job {
        case .create:
            try writer.create("made", at: scratch["new"])
            return ["new": "made"]
        case .rewrite:
            try writer.rewrite(TextFile.read(scratch["notes"]), as: "changed")
            return ["notes": "changed"]
        case .writeNew, .writeOverOwn:
            let name = job == .writeNew ? "new" : "own"
            _ = try writer.write(Self.output, to: scratch[name], confirm: nil)
            return [name: Self.output.text]
        case .writeOverOther:
            _ = try writer.write(Self.output, to: scratch["notes"], confirm: nil)
            return ["notes": Self.output.text, "notes~": "mine\n"]
        case .amend:
            try writer.amend(scratch["notes"]) { $0 + "more".utf8 }
            return ["notes": "mine\nmore"]
        }
    }

    /// With `staysBroken`, every later call fails too, as on a disk that has gone.
    @Test(arguments: Job.allCases, [false, true])
    func aFailureOfAnyCallLeavesTheFolderAsItWas(job: Job, staysBroken: Bool) throws {
        let before = try files
        for failing in 0... {
            var (writer, calls) = (FileWriter(), 0)
            writer.system.fault = {
                defer { calls += 1 }
                return calls == failing || (staysBroken && calls > failing) ? ENOSPC : nil
            }
            do {
                let changes = try perform(job, with: writer)
                #expect(calls == failing && calls >= 5, "a failure was passed over")
                #expect(try files == before.merging(changes) { $1 })
                return
            } catch let error as FileError {
                try #require(error.reason == "no space left on device")
                try #require(try files == before)
            }
        }
    }

    @Test(arguments: Job.allCases)
    func aCallThatASignalInterruptsIsMadeAgain(job: Job) throws {
        let before = try files
        var (writer, interrupts) = (FileWriter(), false)
        writer.system.fault = {
            interrupts.toggle()
            return interrupts ? EINTR : nil
        }
        let changes = try perform(job, with: writer)
        #expect(try files == before.merging(changes) { $1 })
    }

    @Test(arguments: [(Job.create, "new"), (.rewrite, "notes"), (.writeOverOwn, "own"), (.writeOverOther, "notes")])
    func aSaveWhileTheDraftIsWrittenWins(job: Job, name: String) throws {
        let before = try files
        var (writer, calls) = (FileWriter(), 0)
        writer.system.fault = { [scratch] in
            calls += 1
            if calls == 3 { try? scratch.write("edit", to: name) }
            return nil
        }
        #expect(throws: FileError.self) { try perform(job, with: writer) }
        #expect(try files == before.merging([name: "edit"]) { $1 })
    }

    @Test func aFileThatWasEditedSinceItWasReadIsNotRewritten() throws {
        let file = try TextFile.read(scratch["notes"])
        try scratch.write("mind\n", to: "notes")
        #expect(throws: FileError.changedMeanwhile(file.path)) { try FileWriter().rewrite(file, as: "") }
        #expect(try files["notes"] == "mind\n")
    }

    @Test func aCopyNeverReplacesAnEarlierOne() throws {
        try scratch.link("notes~2~", to: "nowhere")
        for (text, copy) in [("one", "notes~"), ("two", "notes~3~"), ("three", "notes~4~")] {
            try scratch.write(text, to: "notes")
            #expect(try FileWriter().write(Self.output, to: scratch["notes"], confirm: nil) == scratch[copy])
        }
        #expect(try ["notes~", "notes~3~"].map { try TextFile.read(scratch[$0]).text } == ["one", "two"])
    }

    @Test(arguments: [
        (earlier.text, false), (earlier.text.replacing("\n", with: "\r\n"), false), ("", false), ("reset\n", false),
        ("reset\nwidth 300\n", false), (earlier.text + "expect axis row\n", true), ("reset\nwidth 200\n", true),
        (earlier.text.replacing("width 200", with: "width 201"), true), ("# Mine\n" + earlier.text, true),
        ("reset\nwidth 30", true), ("\0\0\0", true),
    ])
    func onlyWhatWouldBeLostIsAskedAbout(contents: String, asks: Bool) throws {
        try scratch.write(contents, to: "file")
        var wasAsked = false
        let backup = try FileWriter().write(Self.output, to: scratch["file"]) {
            wasAsked = true
            return true
        }
        #expect(wasAsked == asks && backup == nil)
        #expect(try files["file"] == Self.output.text)
    }

    @Test func aRefusalLeavesTheFile() throws {
        let before = try files
        #expect(throws: FileError.self) { try FileWriter().write(Self.output, to: scratch["notes"]) { false } }
        #expect(try files == before)
    }

    @Test func writesThroughALinkAndKeepsPermissions() throws {
        chmod(scratch["notes"], 0o750)
        try scratch.link("link", to: "notes")
        try scratch.link("dangling", to: "new")
        for name in ["link", "dangling"] { _ = try FileWriter().write(Self.output, to: scratch[name], confirm: nil) }
        #expect(try [files["notes"], files["new"], files["link~"]] == [Self.output.text, Self.output.text, "mine\n"])
        #expect(["notes", "link~"].map { FileStatus(scratch[$0])?.permissions } == [0o750, 0o750])
        #expect(Disk.linkTarget(of: scratch["link"]) == "notes")
    }

    @Test func saysWhyAPlaceCannotBeWritten() throws {
        mkfifo(scratch["pipe"], 0o600)
        try scratch.link("loop", to: "loop")
        let reasons = [
            "a/b": "there is no folder \(scratch["a"])", "pipe": "is not a regular file", ".": "is a folder",
            "loop": "too many levels of symbolic links", "notes": "file exists",
        ]
        for (name, reason) in reasons {
            #expect(throws: FileError(path: scratch[name], reason: reason)) {
                try FileWriter().create("", at: scratch[name])
            }
        }
    }

    @Test func aLockThatIsNeverGivenBackIsAnError() throws {
        let folder = open(scratch.path, O_RDONLY | O_CLOEXEC)
        defer { close(folder) }
        try #require(flock(folder, LOCK_EX) == 0)
        #expect(throws: FileError(path: scratch["notes"], reason: "is locked by another program")) {
            try perform(.amend, with: FileWriter())
        }
    }
}
