/// A trait: `listRowBackground`.
struct RowBackground: Sendable {
    let views: [Element]
}
