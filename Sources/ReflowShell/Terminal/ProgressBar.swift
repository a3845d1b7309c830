import ReflowFiles
import Synchronization

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Shows on standard error how far a long command is. A command that is done in a blink shows nothing.
final class ProgressBar: Sendable {
    private struct State {
        var started: Double?
        var lastDrawn: Double?
    }

    private static let patience: Double = 0.25
    private static let interval: Double = 0.05

    private let state: Mutex<State> = Mutex(State())

    init?(in surroundings: Surroundings) {
        guard surroundings.errors.isTerminal && surroundings.isCapable else { return nil }
    }

    func show(done: Int, total: Int) {
        guard done < total else { return clear() }
        let now: Double = Clock.seconds
        state.withLock { state in
            let started: Double = state.started ?? now
            state.started = started
            guard now - started > Self.patience, now - (state.lastDrawn ?? 0) > Self.interval else { return }
            state.lastDrawn = now
            let count =
                " \(done * 100 / max(1, total))%" + Self.timeLeft(done: done, total: total, after: now - started)
            let length: Int = max(1, min(40, ScreenSize.of(STDERR_FILENO).columns - count.count - 3))
            let filled: Int = length * max(0, done) / max(1, total)
            let bar = String(repeating: "#", count: filled) + String(repeating: ".", count: length - filled)
            Self.send("\r[\(bar)]\(count)" + Escape.clearRestOfLine)
        }
    }

    /// Empty until there is enough to go by.
    static func timeLeft(done: Int, total: Int, after elapsed: Double) -> String {
        guard done > 0, elapsed >= 1 else { return "" }
        let seconds = Int((elapsed * Double(total - done) / Double(done)).rounded(.up))
        return seconds < 100 ? ", \(seconds) s left" : ", \((seconds + 30) / 60) min left"
    }

    /// Wipes the bar, also of a command that was stopped. One that makes way for a result keeps its clock.
    func clear(keepingClock: Bool = false) {
        state.withLock { state in
            if state.lastDrawn != nil { Self.send("\r" + Escape.clearRestOfLine) }
            state = State(started: keepingClock ? state.started : nil)
        }
    }

    private static func send(_ text: String) {
        _ = Descriptor.writeAll(Array(text.utf8), to: STDERR_FILENO)
    }
}
