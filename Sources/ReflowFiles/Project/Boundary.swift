/// The places that belong to a project. Loading reads nothing else, wherever a link or a `../` leads.
package struct Boundary: Sendable {
    /// With every link followed.
    package private(set) var places: [String] = []

    package init(_ places: [String]) { add(places) }

    package mutating func add(_ more: [String]) {
        for place in more.compactMap(Disk.realPath) where !contains(place) { places.append(place) }
    }

    /// `path` is absolute, and taken as it is spelled.
    package func contains(_ path: String) -> Bool { places.contains { Self.isWithin(path, $0) } }

    package static func isWithin(_ path: String, _ folder: String) -> Bool {
        guard path.utf8.starts(with: folder.utf8) else { return false }
        let next: UInt8? = path.utf8.dropFirst(folder.utf8.count).first
        return next == nil || next == UInt8(ascii: "/") || folder == "/"
    }
}
