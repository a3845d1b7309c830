import ReflowConcurrency
import ReflowFoundation
import ReflowInterpreter

/// Source that has been run as a script, on the virtual clock. `nap(0.1)` sleeps, and `log` prints with the time.
struct Playback {
    static let library: Library = {
        var library = Library.withFoundation
        library.addTime()
        return library
    }()
    private static let prelude = """

        func nap(_ seconds: Double) async { try? await Task.sleep(for: .seconds(seconds)) }
        func log(_ item: Any) { print("\\(item)@\\(Int((CACurrentMediaTime() * 1000).rounded()))") }
        """

    let lines: [String]
    let warnings: [String]
    let error: RuntimeError?
    let waits: [Wait]

    init(_ text: String, limits: Limits = Limits()) {
        (lines, warnings, error, waits) = LargeStack.run {
            let program = Program(files: [SourceFile(path: "main.swift", text: text + Self.prelude)])
            let interpreter = Interpreter(program: program, library: Self.library, limits: limits)
            var failure: RuntimeError?
            do { try interpreter.runTopLevelCode() } catch { failure = error as? RuntimeError }
            return (
                interpreter.output.split(separator: "\n").map(String.init),
                program.syntaxErrors.map(\.message) + interpreter.warnings.map { "\($0.position.line): \($0.message)" },
                failure, interpreter.takeHeap().schedule.waits
            )
        }
    }

    /// What was printed, followed by any warning or error.
    var summary: String { (lines + warnings + (error.map { [$0.message] } ?? [])).joined(separator: " ") }
}
