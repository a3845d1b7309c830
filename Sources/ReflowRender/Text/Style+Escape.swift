import ReflowSession

extension Style {
    /// Ends any style.
    package static let resetEscape: String = "\u{1B}[0m"

    /// The sequence that starts it. Reports use only the eight standard colours, so that any theme suits them.
    package var escape: String {
        switch self {
        case .plain: ""
        case .strong, .name: "\u{1B}[1m"
        case .faint, .place: "\u{1B}[2m"
        case .code: "\u{1B}[36m"
        case .good: "\u{1B}[32m"
        case .bad: "\u{1B}[1;31m"
        case .caution: "\u{1B}[33m"
        case .accent: "\u{1B}[1;35m"
        case .color(let number): "\u{1B}[38;5;\(number)m"
        }
    }
}
