/// A trait: `listRowSeparator`.
struct RowSeparator: Sendable {
    let isHidden: Bool
}
