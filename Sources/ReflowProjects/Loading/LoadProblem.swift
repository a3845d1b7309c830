import ReflowFiles

/// Something that loading left out or had to guess. It costs only what it names.
package struct LoadProblem: Sendable, Hashable {
    package var path: String
    package let line: Int
    package let message: String
    package let advice: String

    init(_ message: String, in path: String, line: Int = 1, advice: String = "") {
        self.path = path
        self.line = line
        self.message = message
        self.advice = advice
    }

    init(_ error: FileError) { self.init(error.reason, in: error.path) }
}
