/// `frame(width:height:alignment:)`.
package struct FixedFrame: Hashable, Sendable {
    /// The dimensions given; the others are nil.
    package var size: ProposedSize
    package var alignment: Alignment

    /// A negative or non-finite dimension is ignored.
    package init(width: Double? = nil, height: Double? = nil, alignment: Alignment = .center) {
        func valid(_ length: Double?) -> Double? { length.flatMap { $0.isFinite && $0 >= 0 ? $0 : nil } }
        self.size = ProposedSize(width: valid(width), height: valid(height))
        self.alignment = alignment
    }
}
