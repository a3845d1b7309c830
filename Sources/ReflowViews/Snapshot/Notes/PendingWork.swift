import ReflowInterpreter

/// A task, a timer or a request that waits.
package struct PendingWork: Sendable, Hashable {
    package enum Cause: Sendable, Hashable {
        case clock(secondsLeft: Double, repeats: Bool)
        case network
        /// In words that follow "waits for".
        case event(String)
    }

    /// The call that started it, such as `.task` or `Timer`.
    package let name: String
    package let location: Location
    /// Where it stands now.
    package let waitingAt: Location
    package let cause: Cause
    let position: SourcePosition

    init(_ wait: Wait, now: Int, in project: Project) {
        name = wait.origin.name.text
        // A place in the model of a package means nothing to the reader, so the other stands in for it.
        let places: [SourcePosition] = [wait.origin.position, wait.position].filter {
            !project.modelFiles.contains($0.file)
        }
        position = places.first ?? wait.origin.position
        location = project.location(of: position)
        waitingAt = project.location(of: places.last ?? position)
        cause =
            switch wait.cause {
            case .clock(let due, let repeats): .clock(secondsLeft: Double(due - now) / 1e9, repeats: repeats)
            case .network: .network
            case .event(let words): .event(words)
            }
    }
}
