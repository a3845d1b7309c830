import ReflowSession

/// Lines of an exercise that are written like commands, but are only read and never run.
extension Signature {
    static let checkLine: Signature = line("check", [.text("WHAT")])
    static let hintLine: Signature = line("hint", [.text("TEXT")])
    static let acrossLine: Signature = line("across", [.word("COMMAND"), Parameter.word("VALUE").optional.repeated])

    private static func line(_ name: String, _ parameters: [Parameter]) -> Signature {
        Command<Void>(name, parameters, group: .shell, summary: "") { _, _, _ in }.signature
    }
}
