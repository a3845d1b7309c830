import ReflowViews

extension Session {
    /// The command that plain words stand for; nil where they are a command already, or nothing.
    package func command(meantBy text: String) -> String? {
        guard let assignment = TypedAssignment(text) else { return Alias.expanding(text) }
        let isProperty = state.stage.variables.contains { $0.name == assignment.name }
        guard !isProperty, let namesake = signatures.first(where: { $0.name == assignment.name }) else {
            return "set \(assignment.name) \(assignment.value)"
        }
        // `width = 200` means the window, while `tap =` presses a calculator's key.
        let isSetting = [.window, .environment].contains(namesake.group) || namesake.name == "columns"
        return isSetting ? "\(assignment.name) \(assignment.value)" : nil
    }
}

extension CommandError {
    /// For an error in `command`, which was typed as `text`. The two end alike, so a caret near the end still fits.
    package func retyped(from command: String, as text: String) -> CommandError {
        let shared = zip(command.reversed(), text.reversed()).prefix { $0 == $1 }.count
        var error = self
        if let range, range.lowerBound < command.count - shared { error.range = nil }
        return error.shifted(by: text.count - command.count)
    }
}
