import ReflowInterpreter

/// What the program around a session gives it.
package struct Configuration: Sendable {
    package var scenes: [Scene] = []
    /// Commands that the host runs itself, so that help, completion and suggestions know them.
    package var hostCommands: [Signature] = []
    /// Where relative paths start; empty for the working folder.
    package var baseFolder: String = ""
    /// Raised to stop the running command.
    package var interruption: Interruption = Interruption()
    /// Whether a person is there to raise it.
    package var isAttended: Bool = false
    /// Called during a long command, by one thread at a time.
    package var progress: (@Sendable (_ done: Int, _ total: Int) -> Void)?

    package init() {}
}
