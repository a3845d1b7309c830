/// A result builder.
enum Builder: Sendable {
    /// `ViewBuilder` and Apple's other builders, which yield `Built`.
    case view
    case declared(DeclaredType)
}
