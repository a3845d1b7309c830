import Synchronization

/// Notes whether anything read the type size from the traits that carry it. What never did is the same at every size.
package final class TraitReads: Sendable, Equatable {
    private let typeSize: Atomic<Bool> = Atomic(false)

    package init() {}

    package var hasTypeSize: Bool { typeSize.load(ordering: .relaxed) }

    func noteTypeSize() { typeSize.store(true, ordering: .relaxed) }

    /// Traits with other notes count as different, so that nothing built earlier is reused unread.
    package static func == (left: TraitReads, right: TraitReads) -> Bool { left === right }
}
