/// The elements of a sequence. A range is not built, so its count is known at no cost.
package enum ValueSequence: RandomAccessCollection, Sendable {
    case values([Value])
    case integers(Range<Int>)

    package var startIndex: Int { 0 }

    package var endIndex: Int {
        switch self {
        case .values(let values): return values.count
        case .integers(let range):
            let (count, overflow): (Int, Bool) = range.upperBound.subtractingReportingOverflow(range.lowerBound)
            return overflow ? Int.max : count
        }
    }

    package subscript(index: Int) -> Value {
        switch self {
        case .values(let values): values[index]
        case .integers(let range): .int(range.lowerBound + index)
        }
    }
}
