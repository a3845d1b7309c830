/// Why evaluation stopped.
package struct RuntimeError: Error, Sendable, Equatable {
    package enum Kind: Sendable {
        /// What would crash the real program: a nil unwrap, an overflow, `fatalError`.
        case trap
        /// An error that the source threw and nothing caught.
        case thrown
        case limit
        case interrupted
    }

    package let kind: Kind
    package let message: String
    package let position: SourcePosition
    /// The calls that led to a trap, innermost first.
    package internal(set) var calls: [SourcePosition] = []
    var followsGuess: Bool = false
    var hasLeftItsCall: Bool = false

    package init(_ kind: Kind, _ message: String, at position: SourcePosition) {
        self.kind = kind
        self.message = message
        self.position = position
    }
}
