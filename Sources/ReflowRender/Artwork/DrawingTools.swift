import Foundation

/// The programs and files that only pictures need. An installed reflow has its own beside it; any may be absent.
package struct DrawingTools: Sendable {
    /// Where an installed reflow keeps them.
    private let bundled: String
    private let variables: [String: String]

    package init(variables: [String: String] = ProcessInfo.processInfo.environment) {
        self.variables = variables
        bundled =
            (Bundle.main.executableURL?.resolvingSymlinksInPath().deletingLastPathComponent().path ?? "") + "/drawing"
    }

    var iconFolder: String? {
        let shared = ["/usr", "/usr/local", "/opt/homebrew"].map { $0 + "/share/bootstrap-icons/svg" }
        return (variables["REFLOW_ICONS"].map { [$0] } ?? [bundled + "/icons"] + shared).first(
            where: FileManager.default.fileExists)
    }

    /// Nil where the program is not installed.
    package func path(of program: String) -> String? {
        let folders = [bundled + "/bin"] + (variables["PATH"] ?? "").split(separator: ":").map(String.init)
        return folders.filter { $0.hasPrefix("/") }.map { $0 + "/" + program }.first(
            where: FileManager.default.isExecutableFile)
    }

    /// What a program writes; nil where it is not installed, or writes nothing.
    func output(of program: String, _ arguments: [String], input: String = "") -> Data? {
        guard let path = path(of: program) else { return nil }
        let (process, feed, result) = (Process(), Pipe(), Pipe())
        process.executableURL = URL(fileURLWithPath: path)
        process.arguments = arguments
        process.environment = variables
        if path.hasPrefix(bundled) {
            process.environment?["LD_LIBRARY_PATH"] = bundled + "/lib"
            process.environment?["FONTCONFIG_FILE"] = bundled + "/fonts.conf"
        }
        (process.standardInput, process.standardOutput, process.standardError) = (feed, result, FileHandle.nullDevice)
        guard (try? process.run()) != nil else { return nil }
        // A program that stops reading must not end this one.
        let handler = signal(SIGPIPE, SIG_IGN)
        try? feed.fileHandleForWriting.write(contentsOf: Data(input.utf8))
        try? feed.fileHandleForWriting.close()
        signal(SIGPIPE, handler)
        return try? result.fileHandleForReading.readToEnd()
    }
}
