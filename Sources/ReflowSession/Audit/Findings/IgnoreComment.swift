/// `// reflow:ignore`, alone or followed by kinds of finding.
struct IgnoreComment {
    /// Empty where it names none, and so silences all.
    private let kinds: [Finding.Kind]

    init?(in line: String) {
        guard let slashes = line.indices.first(where: { line[$0...].hasPrefix("//") || line[$0...].hasPrefix("/*") })
        else { return nil }
        let words: [Substring] = line[slashes...].lowercased().split { !$0.isLetter }
        guard let start = words.indices.dropLast().first(where: { words[$0] == "reflow" && words[$0 + 1] == "ignore" })
        else { return nil }
        let named: [Finding.Kind?] = words[(start + 2)...].map { word in
            Finding.Kind.allCases.first { $0.rawValue.lowercased() == word }
        }
        kinds = named.prefix { $0 != nil }.compactMap { $0 }
    }

    func silences(_ kind: Finding.Kind) -> Bool { kinds.isEmpty || kinds.contains(kind) }
}
