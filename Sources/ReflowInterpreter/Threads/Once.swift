import Synchronization

/// A value made on first use, from any thread. Two threads may both make it; one result is kept.
final class Once<Content: Sendable>: Sendable {
    final class Box: Sendable {
        let content: Content

        init(_ content: Content) { self.content = content }
    }

    private let stored: AtomicLazyReference<Box> = AtomicLazyReference()

    func box(_ make: () -> Content) -> Box { stored.load() ?? stored.storeIfNil(Box(make())) }

    func value(_ make: () -> Content) -> Content { box(make).content }
}
