/// An instance of a struct declared in source.
package struct Record: Sendable {
    package let type: DeclaredType
    /// One for each of `type.storedProperties`. For a wrapped property this is the wrapper, `_x`.
    package var fields: [Value]

    package init(type: DeclaredType, fields: [Value]) {
        self.type = type
        self.fields = fields
    }
}
