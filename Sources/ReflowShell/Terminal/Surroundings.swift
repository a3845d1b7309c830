import ReflowFiles
import ReflowInterpreter

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// What the process was started with. Tests make their own.
package struct Surroundings {
    package var output: TextOutput
    package var errors: TextOutput
    /// Where commands come from when nobody is at a terminal.
    package var input: any LineSource
    package var variable: (String) -> String?
    let interruption: Interruption = Interruption()
    /// Set while a person is at a terminal.
    private(set) var terminal: Terminal?

    package init(output: TextOutput, errors: TextOutput, input: any LineSource, variable: @escaping (String) -> String?)
    {
        self.output = output
        self.errors = errors
        self.input = input
        self.variable = variable
    }

    package static var process: Surroundings {
        Surroundings(
            output: TextOutput(descriptor: STDOUT_FILENO), errors: TextOutput(descriptor: STDERR_FILENO),
            input: StandardInput(), variable: { getenv($0).map { String(cString: $0) } })
    }

    /// Takes over the terminal's keys and signals, if there is one. Call it before any other thread starts.
    package mutating func attachTerminal() {
        guard Terminal.isAttached else { return }
        let modes = TerminalModes()
        terminal = SignalWatcher(modes: modes, onInterrupt: interruption.request).map {
            Terminal(modes: modes, signals: $0)
        }
    }

    package var hasTerminal: Bool { terminal != nil }

    /// A variable that is set and not empty.
    func setting(_ name: String) -> String? { variable(name).flatMap { $0.isEmpty ? nil : $0 } }

    /// Whether the cursor can be moved about.
    var isCapable: Bool { setting("TERM") != "dumb" }

    func usesColor(in stream: TextOutput) -> Bool { stream.isTerminal && isCapable && setting("NO_COLOR") == nil }

    /// Where history and progress are kept; nil without a home.
    var stateFolder: String? {
        if let state = setting("XDG_STATE_HOME"), Path.isAbsolute(state) { return Path.join(state, "reflow") }
        return setting("HOME").map { Path.join($0, ".local/state/reflow") }
    }
}
