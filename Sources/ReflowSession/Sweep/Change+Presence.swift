extension Change {
    /// `Sidebar appears`, or nil when no view that a person would name came or went.
    var presenceWording: String? {
        let rows: [Digest.Row] = Digest(self).rows
        let came: [String] = rows.filter { $0.before == nil }.compactMap(\.after).map(after.name)
        let went: [String] = rows.filter { $0.after == nil }.compactMap(\.before).compactMap { before?.name(of: $0) }
        let parts: [String] = [(came, "appear"), (went, "go")].filter { !$0.0.isEmpty }.map { names, verb in
            names.listed(limit: 3) + " " + verb + (names.count > 1 ? "" : verb == "go" ? "es" : "s")
        }
        return parts.isEmpty ? nil : parts.joined(separator: "; ")
    }
}
