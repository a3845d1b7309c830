/// The session's own commands, one file for each subject. `help` lists them in this order.
enum Commands {
    static let all: [Command<Session>] = Array(
        [window, environment, state, interaction, source, inspection, explanation, [expect], control].joined())

    /// Nil where the text is no command of the session's.
    static func group(of command: String) -> Signature.Group? {
        all.first(named: CommandText.name(of: Alias.expanding(command) ?? command))?.signature.group
    }
}
