import Foundation
import Testing

/// A temporary folder, which is also the home, in which a test runs the built executable.
final class Workspace {
    struct Outcome {
        let output: String
        let errors: String
        let status: Int32

        /// The JSON object on each line of the output.
        var objects: [[String: Any]] {
            get throws {
                try output.split(separator: "\n").map {
                    try #require(try JSONSerialization.jsonObject(with: Data($0.utf8)) as? [String: Any])
                }
            }
        }

        var commands: [String] { get throws { try objects.compactMap { $0["command"] as? String } } }
    }

    static let repository: String = URL(fileURLWithPath: #filePath + "/../../..").standardized.path

    /// Beside the tests' own executable, or beside their bundle on macOS.
    static let binary: String = {
        let tests: URL = Bundle(for: Workspace.self).bundleURL
        return (tests.pathExtension == "xctest" ? tests.deletingLastPathComponent() : tests).path + "/reflow"
    }()

    /// Two boxes in a row, which become a column below a width of 300.
    static let boxes: String = """
        struct Boxes: View {
            @State private var room: CGFloat = 1000
            @State private var count = 0
            var body: some View {
                let layout = room < 300 ? AnyLayout(VStackLayout()) : AnyLayout(HStackLayout())
                layout {
                    Text("Left").frame(width: 120, height: 70).background(.red, in: .rect(cornerRadius: 9))
                    Button("Count \\(count)") { count += 1 }.frame(width: 120, height: 70).background(.blue)
                }
                .frame(minWidth: 0, maxWidth: .infinity)
                .onGeometryChange(for: CGFloat.self) { $0.size.width } action: { room = $0 }
                .animation(.smooth(duration: 0.2), value: room)
            }
        }

        """

    private let folder: Scratch
    var variables: [String: String]

    var path: String { folder.path }

    init(_ files: [String: String] = [:]) throws {
        folder = try Scratch(files.merging(["Boxes.swift": Self.boxes]) { given, _ in given })
        variables = ["HOME": folder.path, "PATH": ProcessInfo.processInfo.environment["PATH"] ?? "", "TERM": "xterm"]
    }

    static func hasProgram(_ name: String) -> Bool {
        (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
            .contains { FileManager.default.isExecutableFile(atPath: $0 + "/" + name) }
    }

    func write(_ text: String, to name: String, encoding: String.Encoding = .utf8) throws {
        try folder.write(Array(try #require(text.data(using: encoding))), to: name)
    }

    func read(_ name: String) throws -> String {
        String(decoding: try Data(contentsOf: URL(fileURLWithPath: path + "/" + name)), as: UTF8.self)
    }

    @discardableResult
    func reflow(_ arguments: String..., input: String = "") throws -> Outcome {
        try run([Self.binary] + arguments, input: input)
    }

    /// In the line, `$0` is the executable and `$1` the repository.
    @discardableResult
    func bash(_ line: String) throws -> Outcome {
        try run(["bash", "-c", line, Self.binary, Self.repository])
    }

    func run(_ arguments: [String], input: String = "") throws -> Outcome {
        try write(input, to: ".input")
        let process: pid_t = try spawn(arguments, streams: [".input", ".output", ".errors"].map { path + "/" + $0 })
        var status: Int32 = 0
        while waitpid(process, &status, 0) < 0 && errno == EINTR {}
        return Outcome(output: try read(".output"), errors: try read(".errors"), status: Self.exitCode(status))
    }

    /// As a shell gives it: 128 and the signal's number for a process that was killed.
    static func exitCode(_ status: Int32) -> Int32 { status & 0x7F == 0 ? status >> 8 & 0xFF : 128 + status & 0x7F }

    /// Starts a process in a session of its own, with three files as its standard streams.
    func spawn(_ arguments: [String], streams: [String]) throws -> pid_t {
        #if os(Linux)
            var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
            let newSession: Int32 = 0x80
        #else
            var (actions, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
            let newSession: Int32 = POSIX_SPAWN_SETSID
        #endif
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        var (none, all): (sigset_t, sigset_t) = (sigset_t(), sigset_t())
        sigemptyset(&none)
        sigfillset(&all)
        posix_spawnattr_setsigmask(&attributes, &none)
        posix_spawnattr_setsigdefault(&attributes, &all)
        posix_spawnattr_setflags(&attributes, Int16(newSession | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))
        for (descriptor, stream) in streams.enumerated() {
            let flags: Int32 = descriptor == 0 ? O_RDWR : O_RDWR | O_CREAT | O_TRUNC
            posix_spawn_file_actions_addopen(&actions, Int32(descriptor), stream, flags, 0o600)
        }
        let command: [String] = ["sh", "-c", "cd \"$0\" && exec \"$@\"", path] + arguments
        let words: [UnsafeMutablePointer<CChar>?] = command.map { strdup($0) } + [nil]
        let settings: [UnsafeMutablePointer<CChar>?] = variables.map { strdup($0 + "=" + $1) } + [nil]
        defer {
            for word in words + settings { free(word) }
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
        }
        var process: pid_t = 0
        try #require(posix_spawn(&process, "/bin/sh", &actions, &attributes, words, settings) == 0)
        return process
    }
}
