/// How a script is replayed.
package struct ReplayOptions {
    /// Rewrites recorded output. A script that has none gets it for every command.
    let updates: Bool
    /// Waits for a key before each command.
    let steps: Bool
    /// Prints only what fails.
    let isQuiet: Bool

    package init(updates: Bool, steps: Bool, isQuiet: Bool) {
        self.updates = updates
        self.steps = steps
        self.isQuiet = isQuiet
    }
}
