/// Saying what went wrong, or had to be guessed.
extension Interpreter {
    package func trap(_ message: String) -> RuntimeError { RuntimeError(.trap, message, at: position) }

    package func warn(_ message: String, at position: SourcePosition? = nil, kind: Warning.Kind = .guess) {
        steps &+= 12
        guard silence == 0 else { return }
        let warning: Warning = Warning(message: message, position: position ?? self.position, kind: kind)
        if isRecording { recording.add(warning) }
        if warned.insert(warning).inserted { warnings.append(warning) }
    }

    /// Runs work that cannot affect layout, without warnings.
    package func silently<Output>(_ work: () throws -> Output) rethrows -> Output {
        silence += 1
        defer { silence -= 1 }
        return try work()
    }

    /// Warns that `name` is not known, and gives the value that stands for it.
    package func unknown(_ name: String, _ message: String? = nil) -> Value {
        warn(message ?? "unknown name '\(name)'")
        return .unknown(Unknown(name: name, position: position))
    }

}
