/// The answer of a node that simply clamps the proposal on an axis, whatever is proposed on the other.
///
/// Colours, frames and most stacks of them are like that, and can then be sized without visiting their children.
struct Extent {
    /// NaN when the node has to be asked.
    var lower: Double
    var upper: Double

    static var unknown: Extent { Extent(lower: .nan, upper: .nan) }
    static var unbounded: Extent { Extent(lower: 0, upper: .infinity) }
    static func rigid(_ length: Double) -> Extent { Extent(lower: length, upper: length) }

    var isKnown: Bool { !lower.isNaN }
    var isRigid: Bool { lower == upper }

    /// The answer to a proposal, or nil when the node has to be asked.
    @inline(__always)
    func answer(to proposal: Double?) -> Double? {
        if isRigid { return lower }
        guard let proposal, isKnown else { return nil }
        return proposal < lower ? lower : proposal > upper ? upper : proposal
    }

    func adding(_ length: Double) -> Extent {
        length < 0 ? .unknown : Extent(lower: lower + length, upper: upper + length)
    }

    /// The extent of whichever of the two is longer.
    func longest(_ other: Extent) -> Extent {
        isKnown && other.isKnown ? Extent(lower: max(lower, other.lower), upper: max(upper, other.upper)) : .unknown
    }
}
