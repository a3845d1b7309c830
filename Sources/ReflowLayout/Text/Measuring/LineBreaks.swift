import CLineBreaks
import Synchronization

/// Unicode's line-breaking algorithm, with its dictionaries for Thai and other scripts that have no spaces, from ICU.
final class LineBreaks: Sendable {
    /// Only ever touched under the lock.
    private struct Iterator: @unchecked Sendable {
        var pointer: OpaquePointer?
    }

    /// Opened on first use, since text that fits on one line never asks.
    private let iterator: Mutex<Iterator> = Mutex(Iterator())

    deinit { iterator.withLock { $0.pointer.map(line_breaks_close) } }

    /// For each character, whether a line may start at it.
    func starts(in characters: [Character]) -> [Bool] {
        var units: [UInt16] = []
        let offsets = characters.map { character in
            defer { units += character.utf16 }
            return units.count
        }
        var marks = [Bool](repeating: false, count: units.count + 1)
        iterator.withLock { iterator in
            if iterator.pointer == nil { iterator.pointer = line_breaks_open() }
            if let pointer = iterator.pointer { line_breaks_find(pointer, units, Int32(clamping: units.count), &marks) }
        }
        return offsets.map { marks[$0] }
    }
}
