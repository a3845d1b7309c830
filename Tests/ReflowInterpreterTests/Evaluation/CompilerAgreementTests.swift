import Foundation
import ReflowInterpreter
import Testing

@Suite struct CompilerAgreementTests {
    private static let divider: String = "-- next program --\n"

    @Test func programsPrintWhatTheyPrintWhenCompiled() throws {
        let programs: [SourceFile] = try SamplePrograms.all()
        let compiled: [String] = try compileAndRun(programs).components(separatedBy: Self.divider)
        try #require(compiled.count == programs.count)
        for (program, expected) in zip(programs, compiled) {
            let script: Script = Script(files: [program])
            #expect(script.error == nil, "\(program.path)")
            #expect(script.warnings == [], "\(program.path)")
            let lines: [[Substring]] = [script.output, expected].map { $0.split(separator: "\n") }
            #expect(lines[0].count == lines[1].count, "\(program.path)")
            for (interpreted, real) in zip(lines[0], lines[1]) { #expect(interpreted == real, "\(program.path)") }
        }
    }

    /// All the programs go into one file, because starting the compiler is the slow part.
    private func compileAndRun(_ programs: [SourceFile]) throws -> String {
        let folder: URL = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        defer { try? FileManager.default.removeItem(at: folder) }
        let glue: String = "\nprint(\(Self.divider.debugDescription), terminator: \"\")\n"
        let source: String = "import Foundation\n" + programs.map(\.text).joined(separator: glue)
        try source.write(to: folder.appendingPathComponent("main.swift"), atomically: true, encoding: .utf8)
        let process: Process = Process()
        let output: Pipe = Pipe()
        process.executableURL = URL(fileURLWithPath: "/bin/sh")
        process.arguments = ["-c", "swiftc -suppress-warnings main.swift -o main && ./main"]
        process.currentDirectoryURL = folder
        process.standardOutput = output
        try process.run()
        let data: Data = output.fileHandleForReading.readDataToEndOfFile()
        process.waitUntilExit()
        try #require(process.terminationStatus == 0)
        return String(decoding: data, as: UTF8.self)
    }
}
