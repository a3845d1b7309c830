import ReflowFiles
import ReflowInterpreter
import ReflowViews

/// Names views as a person would: by `.id`, by type, or by the first words that they show.
struct ViewNames: Sendable {
    /// A lower rank has first pick of a name.
    enum Rank: CaseIterable, Sendable {
        case identified
        /// One of several alike, such as a row or a tile, or a control. Its parts are named after it.
        case unit
        case component
        case leaf
        case structure
    }

    private(set) var names: [String]
    private(set) var ranks: [Rank]
    /// For each view, the first view within it that has words.
    let firstTexts: [Int?]

    init(_ shown: NamedSnapshot) {
        let views: [ViewRecord] = shown.views
        let indices: [Int] = shown.shownIndices
        firstTexts = Self.firstTexts(in: shown)
        names = views.map(\.kind)
        ranks = Array(repeating: .structure, count: views.count)
        let units: [Int?] = rank(views, at: indices)
        var uses: [String: Int] = Dictionary(minimumCapacity: indices.count)
        var prefixes: [String] = Array(repeating: "", count: views.count)
        for rank in Rank.allCases {
            for index in indices where ranks[index] == rank {
                let words: String = firstTexts[index].flatMap { views[$0].text }.map(Self.label) ?? ""
                let choices: (String, String?) = choices(
                    for: views[index], rank, words, units[index].map { prefixes[$0] })
                let base: String = uses[choices.0] == nil ? choices.0 : choices.1 ?? choices.0
                names[index] = Self.claim(base, in: &uses)
                let isWrapped: Bool = rank == .unit && views[index].role == .component && names[index] == base
                let prefix: String = isWrapped && !words.isEmpty ? words : names[index]
                prefixes[index] = rank == .unit && prefix.hasSuffix("…") ? String(prefix.dropLast()) : prefix
            }
        }
    }

    /// Whether two lists of views are alike in all that names are made from.
    static func agree(_ old: [ViewRecord], _ new: [ViewRecord]) -> Bool {
        old.count == new.count
            && old.indices.allSatisfy { (index: Int) in
                old[index].parent == new[index].parent && old[index].position == new[index].position
                    && old[index].role == new[index].role && old[index].attachment == new[index].attachment
                    && old[index].isImplicit == new[index].isImplicit && old[index].kind == new[index].kind
                    && old[index].text == new[index].text && old[index].id == new[index].id
            }
    }

    /// Sets each view's rank, and returns the unit that encloses it.
    private mutating func rank(_ views: [ViewRecord], at indices: [Int]) -> [Int?] {
        var positions: [SourcePosition: Int] = [:]
        var components: [String: Int] = [:]
        for index in indices where !views[index].isImplicit {
            if views[index].role == .component { components[views[index].kind, default: 0] += 1 }
            positions[views[index].position, default: 0] += 1
        }
        var units: [Int?] = Array(repeating: nil, count: views.count)
        for index in indices {
            let view: ViewRecord = views[index]
            if let parent = view.parent {
                let isUnit: Bool = ranks[parent] == .unit || (ranks[parent] == .identified && isRepeated(parent))
                units[index] = isUnit ? parent : units[parent]
            }
            let hasOwnWords: Bool =
                firstTexts[index] != nil && firstTexts[index] != units[index].flatMap { firstTexts[$0] }
            switch view.role {
            case _ where view.id.map(Self.label)?.isEmpty == false: ranks[index] = .identified
            // A bar's title or a section's header is known by its words, though the source wrote no Text.
            case .text where view.isImplicit: if units[index] == nil { ranks[index] = .leaf }
            case _ where view.isImplicit: break
            case .control: ranks[index] = .unit
            case .component where isRepeated(index):
                ranks[index] = hasOwnWords || units[index] == nil ? .unit : .component
            case .component: ranks[index] = .component
            case .container, .layers, .scroller: if hasOwnWords && isRepeated(index) { ranks[index] = .unit }
            case .text, .image, .placeholder: ranks[index] = .leaf
            case .shape: if view.attachment == .content { ranks[index] = .leaf }
            case .chrome, .spacer: break
            }
        }
        return units

        func isRepeated(_ index: Int) -> Bool {
            (views[index].role == .component ? components[views[index].kind] : positions[views[index].position]) ?? 0
                > 1
        }
    }

    /// The name that a view would like, and the one to take if that is gone.
    private func choices(for view: ViewRecord, _ rank: Rank, _ words: String, _ unit: String?) -> (String, String?) {
        let part: String = unit.map { $0 + "." + view.kind } ?? view.kind
        switch (rank, view.role) {
        case (.identified, _): return (Self.label(view.id ?? ""), nil)
        case (.unit, .component): return (words.isEmpty ? part : "\(view.kind)(\(words))", nil)
        case (.unit, .control) where !words.isEmpty && unit.map(words.hasPrefix) == false:
            return ((unit ?? "") + "." + words, nil)
        case (.unit, _) where !words.isEmpty, (.leaf, .text) where !words.isEmpty:
            return (words, unit.map { words.hasPrefix($0) ? part : $0 + "." + words })
        case (.leaf, .image) where unit == nil, (.leaf, .placeholder):
            let name: String = Self.label(view.text ?? "")
            return (name.isEmpty ? part : "\(view.kind)(\(name))", nil)
        default: return (part, nil)
        }
    }

    /// Labels hold no brackets, so a numbered name never meets another.
    private static func claim(_ base: String, in uses: inout [String: Int]) -> String {
        let count: Int = uses[base, default: 0] + 1
        uses[base] = count
        return count == 1 ? base : "\(base)[\(count)]"
    }

    private static func firstTexts(in shown: NamedSnapshot) -> [Int?] {
        var firsts: [Int?] = Array(repeating: nil, count: shown.views.count)
        for index in shown.views.indices.reversed() where shown.isShown(index) {
            let view: ViewRecord = shown.views[index]
            if view.role == .text || view.role == .control, view.text?.isEmpty == false { firsts[index] = index }
            guard let parent = view.parent, let first = firsts[index] else { continue }
            if view.attachment == .content || firsts[parent] == nil { firsts[parent] = first }
        }
        return firsts
    }

    /// The start of a text, without anything that a command would read as syntax.
    static func label(_ text: String) -> String {
        let limit: Int = 24
        let isPlain: Bool = text.utf8.allSatisfy { $0.isASCIILetterOrDigit || $0 == 32 }
        if isPlain, text.utf8.count <= limit, text.utf8.first != 32, text.utf8.last != 32 { return text }
        let kept: String = text.prefix(limit * 4).map { $0 == "#" || $0 == ";" ? " " : String($0) }.joined().filter {
            character in
            let category: Unicode.GeneralCategory? = character.unicodeScalars.first?.properties.generalCategory
            return character.isWhitespace
                || !("\"“”„‘;#\\()[]{}".contains(character) || category == .control || category == .format)
        }
        let words: [String] = kept.split(whereSeparator: \.isWhitespace).map { String($0.drop { $0 == "'" }) }
        var label = String(words.first?.prefix(limit) ?? "")
        for word in words.dropFirst() {
            guard label.count + word.count < limit else { return label + "…" }
            label += " " + word
        }
        return label.trimmed
    }
}
