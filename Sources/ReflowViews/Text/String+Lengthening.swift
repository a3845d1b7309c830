extension String {
    /// The text about 40% longer, as German or Finnish often is, and short texts more. Its own words are repeated.
    var lengthened: String {
        let words = split(separator: " ").filter { $0.contains(where: \.isLetter) }
        guard !words.isEmpty else { return self }
        let extra = Swift.max(count * 2 / 5, Swift.min(count, 6))
        let added = String(repeating: words.joined(separator: " ") + " ", count: 2).lowercased().prefix(extra)
        return self + (words.count > 1 ? " " : "") + (added.last == " " ? added.dropLast() : added)
    }
}
