import ReflowFiles
import ReflowInterpreter

/// The manifests in and around what was named, and all that they lead to.
struct ManifestSet: Sendable {
    /// Where SwiftPM, and Xcode when it builds inside a project, check dependencies out.
    private static let checkoutFolders: [String] = [
        ".build/checkouts", "SourcePackages/checkouts", "DerivedData/SourcePackages/checkouts",
    ]

    private(set) var all: [Manifest] = []
    /// The folders of the projects that the named paths lie in.
    private(set) var projectFolders: [String] = []
    /// The folders of the dependencies that were found checked out.
    private(set) var checkouts: [String] = []
    let platform: BuildPlatform
    /// Also holds those that turned out not to be about the named paths.
    private var known: [String: Manifest]
    private var taken: Set<String> = []

    /// Paths are absolute. What `previous` read is kept, unless it has changed since.
    init(around paths: [String], inside found: [String], for platform: BuildPlatform, reusing previous: ManifestSet?) {
        self.platform = platform
        known = previous?.platform == platform ? previous?.known.filter(\.value.isCurrent) ?? [:] : [:]
        read(found)
        var enclosing: [String] = []
        for path in paths { enclosing += manifests(around: path) }
        take(enclosing + found)
        takeCheckouts()
    }

    private mutating func read(_ paths: [String]) {
        let missing: [String] = paths.filter { known[$0] == nil }
        guard !missing.isEmpty else { return }
        for manifest in LargeStack.mapConcurrently(missing, { [platform] in Manifest(at: $0, for: platform) }) {
            known[manifest.path] = manifest
        }
    }

    private mutating func take(_ paths: [String]) {
        var wave: [String] = paths
        while !wave.isEmpty {
            let fresh: [String] = wave.filter { taken.insert($0).inserted }
            read(fresh)
            let manifests: [Manifest] = fresh.compactMap { known[$0] }
            all += manifests
            wave = manifests.flatMap(\.references)
        }
    }

    /// The nearest Xcode project, with its workspaces, or the nearest package that has the path in a target.
    private mutating func manifests(around path: String) -> [String] {
        var found: [String] = []
        var folder: String = FileStatus(path)?.kind == .folder ? path : Path.folder(of: path)
        while true {
            let here: [String] = Manifest.paths(in: folder)
            let workspaces: [String] = here.filter { $0.hasSuffix(".xcworkspace") }
            if found.isEmpty {
                read(here)
                found = here.filter { !workspaces.contains($0) && known[$0]?.isAbout(path) == true }
                if !found.isEmpty, !projectFolders.contains(folder) { projectFolders.append(folder) }
            }
            if !found.isEmpty {
                guard found.contains(where: { $0.hasSuffix(".xcodeproj") }) else { return found }
                read(workspaces)
                // A project's own workspace may list fewer of its neighbours than one further out does.
                let own: String? = workspaces.first { known[$0]?.references.contains(where: found.contains) == true }
                found += own.map { [$0] } ?? []
            }
            guard folder != "/" else { return found }
            folder = Path.folder(of: folder)
        }
    }

    /// A checkout is not the project's own, so its manifest can lead only to other checkouts.
    private mutating func takeCheckouts() {
        guard all.contains(where: { !$0.repositories.isEmpty }) else { return }
        var available: [String: String] = [:]
        for store in all.flatMap({ Self.checkoutStores(in: $0.folder) }).reversed() {
            for name in (try? Disk.names(in: store)) ?? [] { available[name.lowercased()] = Path.join(store, name) }
        }
        var wanted: [String] = all.flatMap(\.repositories)
        while !wanted.isEmpty {
            let paths: [String] = wanted.compactMap { available.removeValue(forKey: $0.lowercased()) }
                .map { Path.join($0, Manifest.packageFile) }
                .filter { Disk.realPath($0) == $0 && taken.insert($0).inserted }
            read(paths)
            let manifests: [Manifest] = paths.compactMap { known[$0]?.confined() }
            all += manifests
            checkouts += manifests.map(\.folder)
            wanted = manifests.flatMap(\.repositories)
        }
    }

    private static func checkoutStores(in folder: String) -> [String] {
        let derived: String = Path.join(folder, "DerivedData")
        return checkoutFolders.map { Path.join(folder, $0) }
            + ((try? Disk.names(in: derived)) ?? []).map { "\(derived)/\($0)/SourcePackages/checkouts" }
    }
}

extension Manifest {
    /// A file that lies in a package's folder but in none of its targets, such as an example, stands alone.
    fileprivate func isAbout(_ path: String) -> Bool {
        guard isPackage else { return true }
        return targets.contains { target in
            (target.module.isInferred ? target.included : [target.folder]).contains {
                Boundary.isWithin(path, $0) || Boundary.isWithin($0, path)
            }
        }
    }

    fileprivate func confined() -> Manifest {
        var confined: Manifest = self
        let own = Boundary([folder])
        for index in targets.indices {
            confined.targets[index].included.removeAll { Disk.realPath($0).map(own.contains) != true }
        }
        return confined
    }
}
