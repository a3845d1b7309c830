/// What one evaluation made, to be looked up by the identities of another.
struct IdentityList<Item: Identified> {
    let items: [Item]
    private var indices: [Identity: Int]?

    init(_ items: [Item]) { self.items = items }

    /// Items mostly come in the same order as before, so a right guess needs no table.
    mutating func index(of identity: Identity, guess: Int) -> Int? {
        if items.isEmpty { return nil }
        if guess < items.count, items[guess].identity == identity { return guess }
        if indices == nil {
            indices = Dictionary(items.indices.map { (items[$0].identity, $0) }) { first, _ in first }
        }
        return indices?[identity]
    }
}

/// Something that is matched by identity from one evaluation to the next.
protocol Identified {
    var identity: Identity { get }
}
