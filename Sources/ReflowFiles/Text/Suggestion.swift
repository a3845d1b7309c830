/// Finds what a mistyped name was meant to be.
package enum Suggestion {
    package static func closest(to word: String, among names: [String]) -> String? {
        let typed: [Character] = Array(word.lowercased())
        guard !typed.isEmpty, typed.count <= 80 else { return nil }
        var best: (name: String, distance: Int)?
        let allowed: Int = typed.count < 3 ? 0 : min(3, max(1, typed.count / 3))
        for name in names where abs(name.count - typed.count) <= allowed {
            let distance: Int = distance(typed, Array(name.lowercased()))
            if distance <= allowed, distance < best?.distance ?? .max { best = (name, distance) }
        }
        return best?.name ?? names.first { typed.count >= 3 && $0.lowercased().hasPrefix(String(typed)) }
    }

    /// Edits that turn one word into the other, where swapping two neighbours counts as one.
    private static func distance(_ left: [Character], _ right: [Character]) -> Int {
        var older: [Int] = []
        var previous: [Int] = Array(0...right.count)
        for (row, character) in left.enumerated() {
            var current: [Int] = [row + 1]
            for (column, other) in right.enumerated() {
                let substitution: Int = previous[column] + (character == other ? 0 : 1)
                var cost: Int = min(substitution, previous[column + 1] + 1, current[column] + 1)
                if row > 0, column > 0, character == right[column - 1], left[row - 1] == other {
                    cost = min(cost, older[column - 1] + 1)
                }
                current.append(cost)
            }
            (older, previous) = (previous, current)
        }
        return previous[right.count]
    }
}
