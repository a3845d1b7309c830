import ReflowFoundation
import ReflowInterpreter

/// Source that has been run as a script.
struct Script {
    let output: String
    let warnings: [SourceWarning]
    let error: RuntimeError?

    init(_ text: String, limits: Limits = Limits()) {
        self.init(files: [SourceFile(path: "main.swift", text: text)], limits: limits)
    }

    init(files: [SourceFile], limits: Limits = Limits()) {
        (output, warnings, error) = LargeStack.run {
            let interpreter = Interpreter(
                program: Program(files: files), library: .withFoundation, limits: limits)
            var failure: RuntimeError?
            do { try interpreter.runTopLevelCode() } catch { failure = error as? RuntimeError }
            return (interpreter.output, interpreter.warnings, failure)
        }
    }
}

extension Limits {
    /// Small enough to reach at once in a debug build.
    static var tight: Limits {
        var limits = Limits()
        (limits.steps, limits.bytes, limits.depth) = (50_000, 1 << 20, 300)
        return limits
    }
}

extension Interpreter {
    convenience init(_ text: String, library: Library = .withFoundation) {
        self.init(program: Program(files: [SourceFile(path: "main.swift", text: text)]), library: library)
    }

    func evaluate(_ text: String) throws -> Value { try evaluate(try LooseExpression(text)) }

    func printed(_ text: String) throws -> String { try printed(try LooseExpression(text)) }
}
