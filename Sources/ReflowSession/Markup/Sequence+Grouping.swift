extension Sequence where Element: Hashable {
    /// Each element once, in order of first appearance.
    package var distinct: [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}

extension Sequence {
    /// Groups in order of first appearance, so that output never depends on hashing.
    @inlinable
    package func grouped<Key: Hashable>(by key: (Element) -> Key) -> [[Element]] {
        var places: [Key: Int] = [:]
        var groups: [[Element]] = []
        // Long runs of one key are usual, and comparing is cheaper than hashing.
        var last: (key: Key, place: Int)?
        for element in self {
            let key: Key = key(element)
            let place: Int = (last?.key == key ? last?.place : places[key]) ?? groups.count
            if place == groups.count {
                places[key] = place
                groups.append([])
            }
            groups[place].append(element)
            last = (key, place)
        }
        return groups
    }
}
