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
        let searchLength: Int = 6
        var keys: [Key] = []
        var places: [Key: Int] = [:]
        var groups: [[Element]] = []

        for element in self {
            let key: Key = key(element)
            // Few groups, and long runs of one key, are usual, and comparing is cheaper than hashing.
            let recent: Int? = keys.suffix(searchLength).lastIndex(of: key)
            let place: Int = recent ?? (places.isEmpty ? nil : places[key]) ?? groups.count
            if place == groups.count {
                keys.append(key)
                groups.append([])
                if place >= searchLength { places[keys[place - searchLength]] = place - searchLength }
            }

            groups[place].append(element)
        }
        return groups
    }
}
