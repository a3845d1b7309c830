import ReflowLayout

/// A trait: `listSectionMargins`.
struct SectionMargins: Sendable {
    let edges: Edges
    let insets: Insets
}
