/// Something that had to be guessed.
package struct Warning: Sendable, Hashable {
    package enum Kind: Sendable {
        case guess
        /// Source that Swift would refuse to compile.
        case mistake
    }

    package let message: String
    package let position: SourcePosition
    package var kind: Kind = .guess
}
