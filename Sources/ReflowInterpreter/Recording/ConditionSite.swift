/// A condition as it stands in source. The same site is the same object for as long as its file is unchanged.
package final class ConditionSite: Sendable {
    package enum Kind: Sendable {
        /// `a < b`; the operands are the two sides.
        case comparison(String)
        /// A `Bool` in `if`, `guard`, `?:`, `&&`, `||` or `!`.
        case flag
        /// `let x = y` or `case .x = y`; the operand is `y`.
        case binding
        /// The operand is the subject of a `switch`.
        case subject
        /// A whole `if`, recorded after its leaves to tell which branch ran. It has no operands.
        case choice
    }

    package let kind: Kind
    package let position: SourcePosition
    package let text: String
    package let operandTexts: [String]
    /// For `.subject` and `.choice`, the lines of each branch.
    package let branches: [ClosedRange<Int>]

    init(_ kind: Kind, at position: SourcePosition, text: String, operands: [String], branches: [ClosedRange<Int>]) {
        self.kind = kind
        self.position = position
        self.text = text
        self.operandTexts = operands
        self.branches = branches
    }
}
