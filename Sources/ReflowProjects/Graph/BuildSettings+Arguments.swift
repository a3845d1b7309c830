import ReflowInterpreter

extension BuildSettings {
    /// Takes in the compiler's arguments, of which a few bear on `#if`.
    mutating func apply(_ arguments: [String]) {
        for (argument, next) in zip(arguments, arguments.dropFirst() + [""]) {
            switch argument {
            case "-D": flags.insert(next)
            case "-swift-version": languageMode = next
            case "-enable-upcoming-feature", "-enable-experimental-feature": features.insert(next)
            default: if argument.hasPrefix("-D") { flags.insert(String(argument.dropFirst(2))) }
            }
        }
    }
}
