import Synchronization

extension LargeStack {
    /// Like `map`, with the items shared among the processor's cores.
    package static func mapConcurrently<Item, Output: Sendable>(_ items: [Item], _ transform: (Item) -> Output)
        -> [Output]
    {
        guard items.count > 1 else { return run { items.map(transform) } }
        let results: Mutex<[Output?]> = Mutex(Array(repeating: nil, count: items.count))
        let next: Atomic<Int> = Atomic(0)
        runConcurrently(workers: min(processorCount, items.count)) { _ in
            while case let turn = next.add(1, ordering: .relaxed).oldValue, turn < items.count {
                let output: Output = transform(items[turn])
                results.withLock { $0[turn] = .some(output) }
            }
        }
        return results.withLock { $0.compactMap { $0 } }
    }
}
