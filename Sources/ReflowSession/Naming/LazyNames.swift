import Synchronization

/// Names that are worked out when first asked for. A sweep makes thousands of snapshots and names a few.
final class LazyNames: Sendable {
    private let stored: Mutex<ViewNames?> = Mutex(nil)
    /// The names that these views went by in earlier reports.
    let former: Mutex<[String: Int]> = Mutex([:])

    func names(for shown: NamedSnapshot) -> ViewNames {
        stored.withLock { stored in
            let names: ViewNames = stored ?? ViewNames(shown)
            stored = names
            return names
        }
    }
}
