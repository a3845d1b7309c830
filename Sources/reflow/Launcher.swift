import ReflowInterpreter
import ReflowRender
import ReflowSession
import ReflowShell

/// Turns arguments into a run of the shell, and its outcome into an exit code.
struct Launcher {
    let arguments: [String]

    func run() -> Int32 {
        var surroundings: Surroundings = .process
        do {
            let invocation = try Invocation(arguments)
            if let text = try Self.text(for: invocation) {
                surroundings.output.write(text)
                return Self.exitCode(for: .fine, in: surroundings)
            }
            if Self.wantsPerson(invocation) { surroundings.attachTerminal() }
            return Self.exitCode(for: LargeStack.run { Self.run(invocation, in: surroundings) }, in: surroundings)
        } catch {
            surroundings.errors.write(lines: ["reflow: " + error.message.printable, "reflow --help shows the usage."])
            return Self.exitCode(for: .error, in: surroundings)
        }
    }

    /// What there is to print where no layout is needed.
    private static func text(for invocation: Invocation) throws(Invocation.UsageError) -> String? {
        if invocation.has(.help) { return Usage.text }
        if invocation.has(.version) { return "reflow \(Usage.version)\n" }
        guard invocation.mode == .generate else { return nil }
        guard invocation.operands.count == 1, let file = GeneratedFile(rawValue: invocation.operands[0]) else {
            throw Invocation.UsageError(message: "usage: " + Mode.generate.usage)
        }
        return file.text
    }

    private static func wantsPerson(_ invocation: Invocation) -> Bool {
        guard !invocation.has(.json) && !invocation.has(.command) else { return false }
        return invocation.mode == .shell || invocation.mode == .learn || invocation.has(.step)
    }

    private static func exitCode(for status: Report.Status, in surroundings: Surroundings) -> Int32 {
        guard surroundings.output.hasFailed else { return Int32(status.rawValue) }
        surroundings.errors.write(lines: ["reflow: could not write to standard output."])
        return Int32(Report.Status.error.rawValue)
    }

    private static func run(_ invocation: Invocation, in surroundings: Surroundings) -> Report.Status {
        if invocation.mode == .run { return runScripts(invocation, in: surroundings) }
        let shell = Shell(surroundings: surroundings, writesJSON: invocation.has(.json))
        // Tearing a large project down takes longer than the system takes to reclaim it.
        defer { _ = Unmanaged.passRetained(shell) }
        if invocation.mode == .learn {
            let status: Report.Status = shell.perform(
                (["learn"] + invocation.operands.map(CommandText.quoted)).joined(separator: " "))
            return status == .fine || shell.awaitsPrompt ? shell.interact() : status
        }
        let hasStarted: Bool = shell.start(
            paths: invocation.operands, scene: invocation.values(.scene).last, view: invocation.values(.view).last,
            isQuiet: invocation.mode != .shell || invocation.has(.command))
        guard hasStarted else { return .error }
        if invocation.mode == .audit {
            return shell.audit(options: invocation.auditOptions, everyPreview: !invocation.has(.view))
        }
        if invocation.mode == .fix {
            let words = ["fix"] + (invocation.has(.view) ? [] : ["--all"]) + invocation.auditOptions
            return shell.perform(words.map(CommandText.quoted).joined(separator: " "))
        }
        guard invocation.has(.command) else { return shell.interact() }
        let status = shell.perform(invocation.values(.command).joined(separator: "\n"))
        return shell.servesPerson ? max(status, shell.interact()) : status
    }

    private static func runScripts(_ invocation: Invocation, in surroundings: Surroundings) -> Report.Status {
        let options = ReplayOptions(
            updates: invocation.has(.update), steps: invocation.has(.step), isQuiet: invocation.has(.quiet))
        return invocation.operands.map { path in
            let shell = Shell(surroundings: surroundings, writesJSON: invocation.has(.json))
            let status: Report.Status = shell.run(scriptAt: path, options: options)
            return shell.awaitsPrompt ? max(status, shell.interact()) : status
        }.max() ?? .fine
    }
}
