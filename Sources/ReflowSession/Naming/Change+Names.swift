import Synchronization

extension Change {
    /// A counter that is tapped for ever gets a new name each time.
    private static let formerNameLimit: Int = 2000

    /// Lets the earlier names go on selecting their views, though the text that they were made from has changed.
    func passOnNames() {
        guard let before, before.naming !== after.naming else { return }
        var successors: [Int: Int] = [:]
        var renamed: [String: Int] = [:]
        for index in after.shownIndices {
            guard let earlier = counterpart(of: index) else { continue }
            successors[earlier] = index
            if before.name(of: earlier) != after.name(of: index) { renamed[before.name(of: earlier)] = index }
        }
        let older = before.naming.former.withLock { $0 }.compactMapValues { successors[$0] }
        if older.count < Self.formerNameLimit { renamed.merge(older) { newer, _ in newer } }
        after.naming.former.withLock { [renamed] in $0 = renamed }
    }
}

extension NamedSnapshot {
    func view(formerlyCalled name: String) -> Int? {
        naming.former.withLock { former in
            former[name] ?? former.filter { $0.key.lowercased() == name.lowercased() }.values.min()
        }
    }
}
