/// Any of Swift's ranges. A bound may be an unresolved member, as in `...(.accessibility2)`.
package final class ValueRange: Sendable {
    package let lower: Value?
    package let upper: Value?
    package let isClosed: Bool

    package init(lower: Value?, upper: Value?, isClosed: Bool) {
        self.lower = lower
        self.upper = upper
        self.isClosed = isClosed
    }

    var typeName: Symbol {
        if upper == nil { return "PartialRangeFrom" }
        if lower == nil { return isClosed ? "PartialRangeThrough" : "PartialRangeUpTo" }
        return isClosed ? "ClosedRange" : "Range"
    }

    package convenience init(_ range: Range<Int>) {
        self.init(lower: .int(range.lowerBound), upper: .int(range.upperBound), isClosed: false)
    }

    /// The integers inside, when it starts at one. An open end runs to `Int.max`.
    package var integers: Range<Int>? {
        guard let start = lower?.asInt else { return nil }
        guard let upper else { return start..<Int.max }
        guard let end = upper.asInt, start <= end else { return nil }
        return start..<(isClosed && end < Int.max ? end + 1 : end)
    }
}
