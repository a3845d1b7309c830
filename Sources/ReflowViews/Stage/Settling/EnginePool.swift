import ReflowLayout
import Synchronization

/// Keeps the last engine that was used, so that a resize finds its caches warm. Copies of a stage share it.
final class EnginePool: Sendable {
    /// An engine is in the pool or with one borrower, never both, which is what makes passing it on safe.
    private struct Idle: @unchecked Sendable {
        let outline: Outline
        let engine: LayoutEngine
    }

    private let idle: Mutex<Idle?> = Mutex(nil)

    func take(for outline: Outline) -> LayoutEngine? {
        let taken: Idle? = idle.withLock { $0?.outline === outline ? $0.take() : nil }
        return taken?.engine
    }

    /// An engine with hooks is not kept, since what source answers can change while the outline does not.
    func put(_ engine: LayoutEngine, for outline: Outline) {
        let next: Idle? = outline.hooks.isEmpty ? Idle(outline: outline, engine: engine) : nil
        idle.withLock { $0 = next }
    }
}
