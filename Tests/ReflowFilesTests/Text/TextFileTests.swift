import Foundation
import ReflowFiles
import Testing

@testable import TestSupport

struct TextFileTests {
    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian, .utf32LittleEndian])
    func readsAndRewritesTextAsWindowsSavesIt(encoding: String.Encoding) throws {
        let bytes: [UInt8] = Array(try #require("\u{FEFF}größe 🙂\r\nnext\r\n".data(using: encoding)))
        let file = try TextFile(path: "a", bytes: bytes)
        #expect(file.text == "größe 🙂\nnext\n")
        #expect(file.format.encode(file.text) == bytes)
    }

    @Test(arguments: [String.Encoding.utf16LittleEndian, .utf16BigEndian, .windowsCP1252])
    func recognisesEncodingsThatHaveNoMark(encoding: String.Encoding) throws {
        let bytes: [UInt8] = Array(try #require("tap “Café”\rwidth 200".data(using: encoding)))
        #expect(try TextFile(path: "a", bytes: bytes).text == "tap “Café”\nwidth 200")
    }

    @Test(arguments: ["Größe", "cœur", "日本", "it’s", "🙂", "\u{FEFF}a"])
    func refusesAStrayByteAmongUTF8(text: String) {
        let error = #expect(throws: FileError.self) {
            try TextFile(path: "a", bytes: Array("\(text)\r\n\r\n// caf".utf8) + [0xE9])
        }
        #expect(error?.description.hasPrefix("a:3: mixes encodings: line 1 is UTF-8 and line 3 is not") == true)
    }

    @Test(arguments: ["„Gruß“", "“CAFÉ”", "“café…”", "»HYVÄ«", "é\u{A0}»é"])
    func windowsTextThatIsPartlyUTF8ByChanceStillReads(text: String) throws {
        #expect(try TextFile(path: "a", bytes: Array(try #require(text.data(using: .windowsCP1252)))).text == text)
    }

    @Test func refusesWhatIsNotText() throws {
        let scratch = try Scratch()
        try scratch.write([0x7F, 0x45, 0x4C, 0x46, 2, 1, 0, 0, 0, 0], to: "binary")
        mkfifo(scratch["pipe"], 0o600)
        try scratch.write([], to: "huge")
        truncate(scratch["huge"], off_t(Disk.sizeLimit + 1))
        let reasons: [String: String] = [
            "binary": "is a binary file, not text", "pipe": "is a pipe or a device, not a file",
            "huge": "is larger than the limit of 32 MiB", "missing": "no such file or folder",
            ".": "is a folder, not a file",
        ]
        for (name, reason) in reasons {
            #expect(throws: FileError(path: scratch[name], reason: reason)) { try TextFile.read(scratch[name]) }
        }
    }
}
