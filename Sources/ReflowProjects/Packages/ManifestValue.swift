import ReflowFoundation
import ReflowInterpreter

/// A value that a `Package.swift` made. Whatever is missing reads as nil or empty.
struct ManifestValue {
    private let value: Value
    private let interpreter: Interpreter

    /// Runs a manifest, and gives its `package`. Use it inside `LargeStack.run`.
    init(running program: Program) throws {
        var limits = Limits()
        limits.steps = 2_000_000
        interpreter = Interpreter(program: program, library: .withFoundation, limits: limits)
        try interpreter.runTopLevelCode()
        value = program.declares("package") ? try interpreter.evaluate(try LooseExpression("`package`")) : .null
    }

    private init(_ value: Value, in interpreter: Interpreter) {
        self.value = value
        self.interpreter = interpreter
    }

    subscript(name: Symbol) -> ManifestValue {
        ManifestValue(value.isNil ? .null : (try? interpreter.member(name, of: value)) ?? .null, in: interpreter)
    }

    var isNil: Bool { value.isNil }
    var text: String? { value.asString }
    var texts: [String] { elements.compactMap(\.text) }
    var isTrue: Bool { value.asBool == true }
    /// Of a dependency or a trait, which can be written as a bare string.
    var name: String? { text ?? self["name"].text }

    var elements: [ManifestValue] {
        guard !value.isNil else { return [] }
        return ((try? interpreter.convert(value, to: [Value].self)) ?? []).map { ManifestValue($0, in: interpreter) }
    }

    /// What the interpreter had to guess on the way.
    var guesses: [SourceWarning] { interpreter.warnings }
}
