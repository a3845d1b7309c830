import Synchronization

/// A flag that stops evaluation. Setting it is safe in a signal handler.
package final class Interruption: Sendable {
    private let flag: Atomic<Bool> = Atomic(false)

    package init() {}

    package var isRequested: Bool { flag.load(ordering: .relaxed) }

    package func request() { flag.store(true, ordering: .relaxed) }

    package func reset() { flag.store(false, ordering: .relaxed) }
}
