/// What a view builder's block produced. A block that is a single expression yields that value instead.
package final class Built: Sendable {
    package struct Item: Sendable {
        /// The statement's place in its block, the same whichever branches run.
        package let slot: Int
        /// For `if` and `switch`, the branch that ran, from 0. An `if` that ran none has one past its last branch.
        package let branch: Int?
        package let position: SourcePosition
        /// A view, another `.built`, or `.null`.
        package let value: Value
    }

    package let items: [Item]

    init(_ items: [Item]) { self.items = items }
}
