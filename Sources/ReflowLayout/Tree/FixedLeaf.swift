/// A leaf that ignores the proposal.
package struct FixedLeaf: Hashable, Sendable {
    package var size: Size
    /// The distance from the top to the text baseline, for a symbol.
    package var baseline: Double?
    package var isEstimated: Bool

    package init(_ size: Size, baseline: Double? = nil, isEstimated: Bool = false) {
        self.size = size
        self.baseline = baseline
        self.isEstimated = isEstimated
    }
}
