/// Something that had to be guessed.
package struct Warning: Sendable, Hashable {
    package let message: String
    package let position: SourcePosition
}
