import ReflowFiles
import ReflowSession

/// How a command's output differs from what a script recorded.
struct OutputDifference {
    private let recorded: [String]
    private let actual: [String]

    /// Nil where they differ only in what editors do to spaces and quotes.
    init?(recorded: [String], actual: [String]) {
        guard Self.comparable(recorded) != Self.comparable(actual) else { return nil }
        self.recorded = recorded
        self.actual = actual
    }

    var blocks: [Block] {
        let (removed, inserted): (Set<Int>, Set<Int>) = changedLines
        var blocks: [Block] = []
        var (old, new): (Int, Int) = (0, 0)
        while old < recorded.count || new < actual.count {
            if removed.contains(old) {
                blocks.append(.verbatim(Markup("- " + recorded[old], .bad)))
                old += 1
            } else {
                let isNew: Bool = inserted.contains(new)
                blocks.append(.verbatim(Markup((isNew ? "+ " : "  ") + actual[new], isNew ? .good : .faint)))
                (old, new) = (isNew ? old : old + 1, new + 1)
            }
        }
        return blocks
    }

    /// Indices into the recorded lines, and into the actual ones.
    private var changedLines: (removed: Set<Int>, inserted: Set<Int>) {
        // The shortest difference costs the product of the lengths, so long outputs are compared line for line.
        guard recorded.count * actual.count < 4_000_000 else {
            return (
                Set(recorded.indices.filter { $0 >= actual.count || recorded[$0] != actual[$0] }),
                Set(actual.indices.filter { $0 >= recorded.count || recorded[$0] != actual[$0] })
            )
        }
        var lines: (removed: Set<Int>, inserted: Set<Int>) = ([], [])
        for change in actual.difference(from: recorded) {
            switch change {
            case .remove(let offset, _, _): lines.removed.insert(offset)
            case .insert(let offset, _, _): lines.inserted.insert(offset)
            }
        }
        return lines
    }

    private static func comparable(_ lines: [String]) -> [[Substring]] {
        var words: [[Substring]] = lines.map { line in
            let plain: [Unicode.Scalar] = line.unicodeScalars.map { PastedSwift.isCurlyQuote($0) ? "\"" : $0 }
            return String(String.UnicodeScalarView(plain)).split(whereSeparator: \.isWhitespace)
        }
        while words.last?.isEmpty == true { words.removeLast() }
        return words
    }
}
