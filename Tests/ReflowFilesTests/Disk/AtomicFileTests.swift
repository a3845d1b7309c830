import Foundation
import ReflowFiles
import Testing

@testable import TestSupport

struct AtomicFileTests {
    @Test func writesThroughALinkAndKeepsPermissions() throws {
        let scratch: Scratch = try Scratch(["real": "old"])
        chmod(scratch["real"], 0o750)
        try scratch.link("link", to: "real")
        try AtomicFile.write("new", to: scratch["link"])
        #expect(try TextFile.read(scratch["real"]).text == "new")
        #expect(try FileManager.default.attributesOfItem(atPath: scratch["real"])[.posixPermissions] as? Int == 0o750)
        #expect(try Disk.names(in: scratch.path) == ["link", "real"])
    }

    @Test func namesTheFolderThatIsMissing() throws {
        let scratch: Scratch = try Scratch()
        #expect(throws: FileError(path: scratch["a/b"], reason: "there is no folder \(scratch["a"])")) {
            try AtomicFile.write("", to: scratch["a/b"])
        }
    }

    @Test func neverReplacesAPipe() throws {
        let scratch: Scratch = try Scratch()
        mkfifo(scratch["pipe"], 0o600)
        #expect(throws: FileError.self) { try AtomicFile.write("", to: scratch["pipe"]) }
        #expect(FileStatus(scratch["pipe"])?.kind == .other)
    }
}
