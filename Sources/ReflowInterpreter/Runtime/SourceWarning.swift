/// Something that had to be guessed.
package struct SourceWarning: Sendable, Hashable {
    package enum Kind: Sendable {
        case guess
        /// Source that Swift would refuse to compile.
        case mistake
    }

    package let message: String
    package let position: SourcePosition
    package var kind: Kind = .guess
    /// False for an unknown value that nothing has depended on, such as a logger. It does not tell warnings apart.
    package var isReliedOn: Bool = true

    package static func == (left: SourceWarning, right: SourceWarning) -> Bool {
        left.position == right.position && left.message == right.message
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(position)
        hasher.combine(message)
    }
}
