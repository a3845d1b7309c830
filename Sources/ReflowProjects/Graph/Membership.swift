import ReflowFiles
import ReflowInterpreter

/// Tells which targets have a file. Targets are indices into a graph's.
struct Membership: Sendable {
    private let graph: ModuleGraph
    private var included: [String: [Int]] = [:]
    private var excluded: [String: [Int]] = [:]
    private var links: [(path: String, destination: String)] = []
    private var realFolders: [String: String] = [:]
    private var membersOfFolders: [String: [Int]] = [:]
    /// For each folder, the best target that has something in it.
    private var neighbours: [String: Int]?

    init(_ graph: ModuleGraph, links: [FolderContents.Link]) {
        self.graph = graph
        for (index, target) in graph.targets.enumerated() {
            for path in target.included { included[Self.key(path), default: []].append(index) }
            for path in target.excluded { excluded[Self.key(path), default: []].append(index) }
        }
        for link in links {
            let path: String = key(ofFile: link.path)
            self.links.append((path, Self.key(link.destination)))
        }
    }

    /// Best first. Through a link, a file is also in the targets that have the link.
    mutating func targets(of path: String) -> [Int] {
        guard !included.isEmpty else { return [] }
        let key: String = key(ofFile: path)
        let real: String = links.first { $0.path == key }?.destination ?? key
        var found: [Int] = members(real)
        for link in links where Boundary.isWithin(real, link.destination) {
            found += members(link.path + real.dropFirst(link.destination.count))
        }
        guard found.count > 1 else { return found }
        let declared: [Int] = Set(found).filter { !graph.targets[$0].module.isInferred }.sorted()
        // Of several targets that only stand for their folders, the innermost has it.
        return declared.isEmpty ? Array(found.suffix(1)) : declared
    }

    /// For a file that no target has, the target whose files are nearest to it.
    mutating func neighbour(of path: String) -> Int? {
        let table: [String: Int] = neighbours ?? makeNeighbours()
        neighbours = table
        guard !table.isEmpty else { return nil }
        return Self.ancestry(of: key(ofFile: path)).lazy.compactMap { table[$0] }.first
    }

    /// Projects come from Macs, where case does not matter. A translation goes where its file goes in any language.
    private static func key(_ path: String) -> String {
        let path: String = path.lowercased()
        guard !path.hasSuffix(".swift"), case let folder = Path.folder(of: path), folder.hasSuffix(".lproj") else {
            return path
        }
        return Path.join(Path.folder(of: folder), Path.name(of: path))
    }

    private static func parent(of path: String) -> String? {
        guard let slash = path.utf8.lastIndex(of: UInt8(ascii: "/")), path.utf8.count > 1 else { return nil }
        return slash == path.startIndex ? "/" : String(path[..<slash])
    }

    private static func ancestry(of path: String) -> some Sequence<String> { sequence(first: path, next: parent) }

    private mutating func key(ofFile path: String) -> String {
        let folder: String = Self.parent(of: path) ?? "."
        let real: String = realFolders[folder] ?? Disk.absolutePath(folder)
        realFolders[folder] = real
        return Self.key(Path.join(real, Path.name(of: path)))
    }

    private mutating func members(_ key: String) -> [Int] {
        var found: [Int] = []
        if let folder = Self.parent(of: key) {
            found = membersOfFolders[folder] ?? members(folder)
            membersOfFolders[folder] = found
        }
        found += included[key] ?? []
        guard let leaving = excluded[key] else { return found }
        return found.filter { !leaving.contains($0) }
    }

    private func makeNeighbours() -> [String: Int] {
        var table: [String: Int] = [:]
        for (index, target) in graph.targets.enumerated() where !target.module.isInferred {
            let top: String = Self.key(target.folder)
            for path in target.included {
                for folder in Self.ancestry(of: Self.key(path)) {
                    guard table[folder] == nil, Boundary.isWithin(folder, top) else { break }
                    table[folder] = index
                }
            }
        }
        return table
    }
}
