import ReflowSession

extension CommandError {
    static let nothingShown: CommandError = CommandError("nothing is on show. Use `load`, `scene` or `view` first.")
    static let unendedSwift: CommandError = CommandError("this Swift is never closed. Put a line `end` after it.")
}
