import ReflowFiles

/// Where lines come from: the prompt, a pipe or a script.
package protocol LineSource: AnyObject {
    /// Whether a line is there to be read without waiting for a person.
    var hasPendingLine: Bool { get }

    /// Why the input ended early, if it did.
    var failure: FileError? { get }

    /// `continuing` is true in the middle of Swift source.
    func nextLine(continuing: Bool) -> LineInput
}

extension LineSource {
    package var failure: FileError? { nil }
}

/// What came of asking for a line.
package enum LineInput: Equatable {
    case line(String)
    /// Ctrl-C: whatever was begun is dropped.
    case cancelled
    case end
}
