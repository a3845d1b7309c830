import Synchronization

/// Frees objects that refer to each other, once the last copy of their heap is gone.
///
/// A cycle can only be closed by a write in place, so emptying the cells that had one leaves the rest to ARC.
final class CycleBreaker: Sendable {
    private struct Watched {
        weak var cell: Cell?
    }

    private let state: Mutex<(cells: [Watched], pruningThreshold: Int)> = Mutex(([], 64))

    func watch(_ cell: Cell) {
        state.withLock { state in
            state.cells.append(Watched(cell: cell))
            guard state.cells.count > state.pruningThreshold else { return }
            state.cells.removeAll { $0.cell == nil }
            state.pruningThreshold = max(64, state.cells.count * 2)
        }
    }

    deinit {
        for watched in state.withLock({ $0.cells }) { watched.cell?.value = .void }
    }
}

extension Value {
    var canHoldCells: Bool {
        switch self {
        case .void, .null, .bool, .int, .sized, .double, .float, .number, .string, .character, .substring, .range,
            .type:
            false
        case .wrapped(let inner): inner.canHoldCells
        default: true
        }
    }
}
