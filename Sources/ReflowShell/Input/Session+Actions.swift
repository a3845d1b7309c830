import ReflowSession

extension Session {
    /// For actions that need nothing of the shell's.
    mutating func perform(_ action: Action) -> Report {
        switch action {
        case .command(let command): return run(command)
        case .swift(let source): return paste(source)
        case .unendedSwift:
            var report: Report = report(for: "swift")
            report.failure = .unendedSwift
            return report
        }
    }
}
