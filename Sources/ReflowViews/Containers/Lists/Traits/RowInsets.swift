import ReflowLayout

/// A trait: `listRowInsets`.
struct RowInsets: Sendable {
    let edges: Edges
    let insets: Insets
}
