import ReflowLayout
import ReflowViews

/// Tells whether a guess could account for all of a symptom.
struct GuessTracer {
    /// An estimated size may be off by this share.
    private static let estimateError: Double = 0.05

    private let shown: NamedSnapshot
    private let warnings: [Warning]
    /// An unknown value shows as its name, wherever it was passed to.
    private let unknownNames: Set<Substring>

    init(_ shown: NamedSnapshot) {
        self.shown = shown
        warnings = shown.snapshot.warnings.filter(\.isReliedOn)
        unknownNames = Set(
            warnings.filter { $0.kind == .unknownValue }.compactMap {
                $0.message.split(separator: "'", omittingEmptySubsequences: false).dropFirst().first?
                    .prefix { $0 != "(" }.split(separator: ".").last
            })
    }

    func accountsFor(_ symptom: Symptom) -> Bool {
        let index = symptom.index
        // A view that reflow cannot run may well scroll the content that it was given.
        if symptom.windowAxis != nil, shown.ancestors(of: index).contains(where: isUnknownWrapper) { return true }
        // An unknown environment value may be the very thing that adapts a screen to a phone on its side.
        if symptom.windowAxis != nil, shown.snapshot.window.traits.verticalSizeClass == .compact,
            shown.snapshot.readsUnknownEnvironment(near: shown.views[index].position)
        {
            return true
        }
        switch symptom.detail {
        case .overflow(let axis, let room, _, _):
            if shown.isEstimated(index), symptom.amount <= room * Self.estimateError { return true }
            return guessedLength(within: index, along: axis) >= symptom.amount
        case .truncation(let axis, let limit): return isSqueezedByGuess(index, within: limit, along: axis)
        case .brokenWord(let limit): return isSqueezedByGuess(index, within: limit, along: .horizontal)
        case .tapTarget: return holdsGuess(index)
        case .overlap(let other, _), .covered(.view(let other)): return holdsGuess(index) || holdsGuess(other)
        case .covered(.screenEdge(let axis)): return guessedLength(within: 0, along: axis) >= symptom.amount
        case .covered(.keyboard): return guessedLength(within: 0, along: .vertical) >= symptom.amount
        case .stateReset, .layoutLoop, .unusedVariant: return false
        }
    }

    private func isUnknownWrapper(_ index: Int) -> Bool {
        let view = shown.views[index]
        return view.isGuess && view.role == .container
            && warnings.contains { $0.kind == .placeholder && $0.location == shown.location(of: index) }
    }

    private func holdsGuess(_ index: Int) -> Bool { (index..<shown.views[index].end).contains(where: isGuessed) }

    /// Whether what the view is, or what it says, was made up.
    private func isGuessed(_ index: Int) -> Bool {
        let role = shown.views[index].role
        guard shown.isShown(index), role == .placeholder || role == .text || role == .image else { return false }
        if role == .placeholder || (role == .text && shown.views[index].isGuess) { return true }
        guard !warnings.isEmpty else { return false }
        if role == .text, shown.views[index].text.map(shown.snapshot.isMadeUp) == true { return true }
        if role == .text, !unknownNames.isEmpty, let text = shown.views[index].text,
            text.split(whereSeparator: { !$0.isLetter && !$0.isNumber && $0 != "_" }).contains(where: isUnknownName)
        {
            return true
        }
        let line = shown.views[index].position.line
        return warnings.contains { warning in
            warning.location.line == line && warning.location.file == shown.location(of: index).file
                && (warning.kind == .sampleValue || (role == .image && warning.kind != .invalidValue))
        }
    }

    private func isUnknownName(_ word: Substring) -> Bool { word.count > 2 && unknownNames.contains(word) }

    private func guessedLength(within index: Int, along axis: Axis) -> Double {
        (index..<shown.views[index].end).filter { shown.views[$0].attachment == .content && isGuessed($0) }
            .reduce(0) { total, guess in
                let isFramed = shown.views[guess].modifiers.contains { shown.insists($0, along: axis) }
                return total + (isFramed ? 0 : shown.innerFrame(of: guess).size[axis])
            }
    }

    private func isSqueezedByGuess(_ index: Int, within limit: Limit, along axis: Axis) -> Bool {
        isGuessed(index) || sharesRoomWithGuess(limit, along: axis) || liesOnGuess(index, along: axis)
    }

    /// A background or an overlay has only the room of the view that it is laid on.
    private func liesOnGuess(_ index: Int, along axis: Axis) -> Bool {
        ([index] + shown.ancestors(of: index)).contains { layer in
            guard shown.views[layer].isLayer, let base = shown.views[layer].parent
            else { return false }
            return shown.views[base].role == .placeholder && guessedLength(within: base, along: axis) > 0
        }
    }

    private func sharesRoomWithGuess(_ limit: Limit, along axis: Axis) -> Bool {
        switch limit {
        case .frame(_, let owner), .container(let owner): guessedLength(within: owner, along: axis) > 0
        case .window: axis == .vertical && guessedLength(within: 0, along: axis) > 0
        case .system: false
        }
    }
}
