import ReflowViews

/// Why a command failed: the input, the cause and the way on.
package struct CommandError: Error, Sendable, Equatable {
    package enum Kind: Sendable {
        case usage
        /// The source does not load or cannot be laid out.
        case source
        case expectation
        case interrupted
    }

    package var kind: Kind
    package var message: String
    /// The characters of the command to put a caret under.
    package var range: Range<Int>?
    package var location: Location?
    /// The line at `location`, to put a caret under.
    package var sourceLine: String?
    /// The calls that led to a trap, innermost first.
    package var calls: [Location] = []

    package static let interrupted: CommandError = CommandError("interrupted; nothing changed.", kind: .interrupted)

    package init(_ message: String, kind: Kind = .usage, range: Range<Int>? = nil) {
        self.kind = kind
        self.message = message
        self.range = range?.isEmpty == true ? nil : range
    }

    package init(_ error: any Error) {
        if let known = error as? CommandError {
            self = known
        } else if let failure = error as? StageError {
            self.init(failure.message, kind: failure.kind == .usage ? .usage : .source)
            location = failure.location
            sourceLine = failure.sourceLine
            calls = failure.calls
            if failure.kind == .interrupted { self = .interrupted }
        } else {
            self.init(String(describing: error))
        }
    }
}

extension CommandError {
    /// For a command that stood that many characters into another.
    package func shifted(by offset: Int) -> CommandError {
        var error: CommandError = self
        error.range = range.map { $0.lowerBound + offset..<$0.upperBound + offset }
        return error
    }
}
