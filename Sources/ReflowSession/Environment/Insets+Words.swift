import ReflowLayout

/// A safe area as the `safearea` command spells it. Leading is left, whatever the direction.
extension Insets {
    private static let edgeNames: [String: Edges] = [
        "top": .top, "left": .leading, "leading": .leading, "bottom": .bottom, "right": .trailing,
        "trailing": .trailing,
        "sides": .horizontal,
    ]

    /// Nil for `auto`.
    init?(_ word: Word, changing old: Insets) throws(CommandError) {
        guard word.text.folded != "auto" else { return nil }
        var parts = word.text.split { $0.isWhitespace }.map { String($0.last == "," ? $0.dropLast() : $0) }
        if parts.count == 1, ["none", "0"].contains(parts[0].lowercased()) { parts = ["0", "0", "0", "0"] }
        if parts.count == 4, Self.edgeNames[parts[0].folded] == nil {
            parts = zip(["top", "left", "bottom", "right"], parts).flatMap { [$0, $1] }
        }
        let advice = "give four lengths, as in `safearea 59 0 34 0`, or edges and lengths, as in `safearea top 20`."
        guard !parts.isEmpty, parts.count.isMultiple(of: 2) else { throw word.error(advice) }
        self = old
        for index in stride(from: 0, to: parts.count, by: 2) {
            guard let edges = Self.edgeNames[parts[index].folded] else { throw word.error(advice) }
            let length = try Parameter.number("An inset", in: Environment.lengths).read(
                Word(parts[index + 1], range: word.range)
            ).number
            self = only(Edges.all.subtracting(edges)) + Insets(edges, length)
        }
    }

    var command: String { "safearea " + [top, leading, bottom, trailing].map { $0.literal() }.joined(separator: " ") }
}
