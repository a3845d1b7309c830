import ReflowFiles

/// Picks the files that some others need, by the names that they use. It reads words, not syntax, because parsing a
/// whole project to open one file would cost more than a few files too many.
struct NeededFiles {
    /// What one file offers.
    private struct Offer {
        /// Its types and globals.
        var names: Set<String> = []
        /// The types that it extends, each with the members that it adds.
        var extensions: [String: Set<String>] = [:]
    }

    private(set) var files: [TextFile] = []

    init(by primary: [TextFile], among others: [TextFile]) {
        var declared: Set<String> = Set(primary.flatMap { Self.offer(of: $0).names })
        var used: Set<String> = Set(primary.flatMap { $0.text.identifiers })
        var waiting: [(file: TextFile, offer: Offer)] = others.map { ($0, Self.offer(of: $0)) }
        var countBefore: Int
        repeat {
            countBefore = waiting.count
            waiting.removeAll { (file: TextFile, offer: Offer) in
                let isNeeded: Bool =
                    offer.names.contains { used.contains($0) && !declared.contains($0) }
                    || offer.extensions.contains { declared.contains($0) || !$1.isDisjoint(with: used) }
                guard isNeeded else { return false }
                files.append(file)
                declared.formUnion(offer.names)
                used.formUnion(file.text.identifiers)
                return true
            }
        } while waiting.count < countBefore
    }

    private static func offer(of file: TextFile) -> Offer {
        var offer: Offer = Offer()
        var depth: Int = 0
        var extended: String?
        for line in file.text.utf8.split(separator: UInt8(ascii: "\n")) {
            if depth <= 1, line.first(where: { $0 > 32 }) != UInt8(ascii: "/") {
                let words: [String] = Substring(line).identifiers
                let keyword: Int? = words.firstIndex { keywords.contains($0) }
                if let keyword, keyword + 1 < words.count,
                    !words[..<keyword].contains(where: { $0.hasSuffix("private") })
                {
                    if depth == 0 { extended = words[keyword] == "extension" ? words[keyword + 1] : nil }
                    if let extended {
                        offer.extensions[extended, default: []].formUnion(depth == 0 ? [] : [words[keyword + 1]])
                    } else if depth == 0 {
                        offer.names.insert(words[keyword + 1])
                    }
                } else if depth == 1, let extended, words.contains("init") {
                    offer.extensions[extended, default: []].insert(extended)
                }
            }
            depth = max(0, depth + line.count { $0 == UInt8(ascii: "{") } - line.count { $0 == UInt8(ascii: "}") })
        }
        return offer
    }

    private static let keywords: Set<String> = [
        "struct", "class", "enum", "actor", "protocol", "typealias", "func", "let", "var", "extension",
    ]

}
