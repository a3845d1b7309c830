import ReflowFoundation
import ReflowInterpreter

/// What printing an expression gives.
struct Printout {
    let text: String?
    let warnings: [String]
    let error: RuntimeError?

    init(_ expression: String, after declarations: String = "", limits: Limits = Limits()) {
        (text, warnings, error) = LargeStack.run {
            let source = SourceFile(path: "main.swift", text: "\(declarations)\nprint(\(expression))")
            let interpreter = Interpreter(program: Program(files: [source]), library: .withFoundation, limits: limits)
            do { try interpreter.runTopLevelCode() } catch { return (nil, [], error as? RuntimeError) }
            return (String(interpreter.output.dropLast()), interpreter.warnings.map(\.message), nil)
        }
    }
}
