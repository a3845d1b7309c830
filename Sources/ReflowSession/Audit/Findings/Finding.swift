import ReflowLayout
import ReflowViews

/// One fault in one place in the source, however many environments show it.
package struct Finding: Sendable {
    /// From the gravest to the mildest.
    package enum Kind: String, Sendable, CaseIterable {
        case layoutLoop, overflow, covered, truncation, brokenWord, overlap, stateReset, unusedVariant, tapTarget

        /// 0 for the gravest.
        package var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }

        package var summary: String {
            switch self {
            case .layoutLoop: "Layout keeps changing the state that it rests on"
            case .overflow: "Content leaves its frame, its container or the window"
            case .covered: "Text or a control lies under something, and cannot scroll clear"
            case .truncation: "A text is cut"
            case .brokenWord: "A word is split across lines"
            case .overlap: "Views run into each other"
            case .stateReset: "A change of environment throws state away"
            case .unusedVariant: "No window shows a variant of a ViewThatFits"
            case .tapTarget: "A control is too small for a finger"
            }
        }
    }

    /// The cause: the same in every preview that shows the fault, and for every view that it befalls.
    struct Origin: Hashable, Sendable {
        let kind: Kind
        let axis: Axis?
        let location: Location
    }

    package let kind: Kind
    package let view: String
    package let location: Location
    /// The fault where it is worst.
    package var message: String
    /// A proven edit in words, or else the cause.
    package var fix: String
    /// The proven edit.
    package var diff: String?
    /// The edits that `fix` tried in vain, each with what was wrong with it.
    package var refusals: [Refusal] = []
    /// Set for a note.
    package var excuse: Excuse?
    /// The environments that show it: `ax2 to ax5, up to 402 wide`.
    package let range: String
    package let environmentCount: Int
    /// How bad it is at its worst, in the unit of its kind.
    package let amount: Double
    /// A command line that leads to the worst case.
    package let reproduce: String
    package let isEstimated: Bool
    /// Stays the same while lines are added above it, so that a baseline outlives edits.
    package let fingerprint: String
    /// Those of other views with the same cause.
    package var mergedFingerprints: [String] = []
    /// The worst case, for a format with pictures.
    package var example: (shown: NamedSnapshot, index: Int)?
    let origin: Origin
    /// Whether the audit of an earlier preview has it too.
    package var isRepeat: Bool = false

    package var isError: Bool { excuse == nil }
}
