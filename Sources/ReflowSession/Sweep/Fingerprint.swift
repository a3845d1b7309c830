import ReflowLayout
import ReflowViews

/// Hashes that tell in one pass whether two snapshots can have an event between them.
struct Fingerprint: Equatable, Sendable {
    /// The shape of each container, and which views are on show.
    private(set) var arrangement: UInt64 = 0
    private(set) var truncation: UInt64 = 0
    private var wordBreaks: UInt64 = 0
    /// Size classes that are read, and a layout loop.
    private var traits: UInt64 = 0
    /// How each condition came out. A narrow band can hide between two values at which these differ.
    private var outcomes: UInt64 = 0

    init(_ shown: NamedSnapshot) {
        let snapshot: Snapshot = shown.snapshot
        for index in shown.views.indices {
            guard shown.isShown(index) else { continue }
            let identity: UInt64 = shown.views[index].identity.hash
            arrangement.mix(identity &+ Self.code(of: shown.arrangement(of: index)))
            if shown.isTruncated(index) { truncation.mix(identity) }
            if shown.breaksWord(index) { wordBreaks.mix(identity) }
            for condition in shown.views[index].body?.conditions ?? [] {
                outcomes.mix(UInt64(truncatingIfNeeded: condition.outcome))
            }
        }
        for condition in snapshot.outline.rootBody.conditions {
            outcomes.mix(UInt64(truncatingIfNeeded: condition.outcome))
        }
        if snapshot.outline.readsHorizontalSizeClass, snapshot.window.traits.horizontalSizeClass == .regular {
            traits += 1
        }
        if snapshot.outline.readsVerticalSizeClass, snapshot.window.traits.verticalSizeClass == .regular { traits += 2 }
        if snapshot.loop != nil { traits += 4 }
    }

    /// Whether a person would see the same arrangement in both.
    func looksLike(_ other: Fingerprint) -> Bool {
        (arrangement, truncation, wordBreaks, traits) == (
            other.arrangement, other.truncation, other.wordBreaks, other.traits
        )
    }

    private static func code(of arrangement: Arrangement?) -> UInt64 {
        switch arrangement {
        case .stack(let axis): 1 + UInt64(axis.rawValue)
        case .layers: 3
        case .grid(let axis, let columns, let rows): 4 &+ UInt64(truncatingIfNeeded: axis == .vertical ? columns : rows)
        case .variant(let variant): UInt64(truncatingIfNeeded: variant)
        case .scroll, nil: 0
        }
    }
}

extension UInt64 {
    /// Folds a value into a hash that is the same in every run.
    mutating func mix(_ value: UInt64) {
        self = (self ^ (self >> 31) ^ value &+ 1) &* 0x9e37_79b9_7f4a_7c15
    }
}
