import ReflowLayout
import ReflowViews

/// One fault in one place in the source, however many environments show it.
package struct Finding: Sendable {
    /// From the gravest to the mildest.
    package enum Kind: String, Sendable, CaseIterable {
        case layoutLoop, overflow, truncation, overlap, stateReset, tapTarget

        /// 0 for the gravest.
        var rank: Int { Self.allCases.firstIndex(of: self) ?? 0 }
    }

    /// The same in every preview that shows the fault.
    struct Origin: Hashable, Sendable {
        let kind: Kind
        let axis: Axis?
        let location: Location
    }

    package let kind: Kind
    package let view: String
    package let location: Location
    /// The fault where it is worst.
    package let message: String
    package let fix: String
    /// The environments that show it: `ax2 to ax5, up to 402 wide`.
    package let range: String
    package let environmentCount: Int
    /// A command line that leads to the worst case.
    package let reproduce: String
    package let isEstimated: Bool
    /// Stays the same while lines are added above it, so that a baseline outlives edits.
    package let fingerprint: String
    let origin: Origin
    /// Whether the audit of an earlier preview has it too.
    package var isRepeat: Bool = false
}
