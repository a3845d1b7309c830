/// One thing for the shell to do, which gets one report.
enum Action: Equatable {
    case command(String)
    case swift(String)
    case unendedSwift

    /// One of the parts of a line.
    init(typed text: String) {
        // Swift's own spelling of `print` is too natural to refuse.
        let respelled: String = text.hasPrefix("print(") ? "print " + text.dropFirst("print".count) : text
        self = SwiftLine.begins(text) ? .swift(text + "\n") : .command(respelled)
    }
}
