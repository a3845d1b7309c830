/// A property that `set` can change.
package struct Variable: Sendable {
    package enum Kind: Sendable {
        /// Written once, so that a later tap can change it again.
        case state
        case property
        /// A property held at the value that `set` gave it.
        case pinned
        /// An argument that reflow made up because the view has no preview.
        case sample
    }

    package var name: String
    /// The type of the view that declares it.
    package var owner: String
    /// The value's type: `Int`, `Bool`, `Album`.
    package var typeName: String
    package var value: String
    package var kind: Kind
    /// How many views on show have it.
    package var instanceCount: Int
}
