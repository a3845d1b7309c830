import ReflowSession

/// Lines of an exercise that are written like commands, but are only read and never run.
extension Signature {
    static let checkLine: Signature = line("check", [.text("WHAT")])
    static let hintLine: Signature = line("hint", [.text("TEXT")])
    static let passLine: Signature = line("pass", [.text("WHAT")])
    static let failLine: Signature = line("fail", [.text("WHAT")])
    static let replaceLine: Signature = line("replace", [.word("OLD"), .word("NEW")])
    static let matchLine: Signature = line(
        "match",
        [.choice(PaintMatch.Aspect.allCases.map(\.rawValue)).optional, .option("--within", .number("N", in: 0...1000))])
    static let acrossLine: Signature = line("across", [.word("COMMAND"), Parameter.word("VALUE").optional.repeated])

    private static func line(_ name: String, _ parameters: [Parameter]) -> Signature {
        Command<Void>(name, parameters, group: .shell, summary: "") { _, _, _ in }.signature
    }
}
