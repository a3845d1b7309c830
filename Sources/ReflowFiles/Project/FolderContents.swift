import Foundation

/// The files under a folder that belong to a project, in a stable order.
package struct FolderContents: Sendable {
    /// A symbolic link.
    package struct Link: Sendable {
        package let path: String
        /// Absolute, with every link followed.
        package let destination: String
    }

    /// The most files and folders that are looked at under one folder.
    package static let entryLimit: Int = 300_000

    package private(set) var swiftPaths: [String] = []
    package private(set) var otherPaths: [String] = []
    package private(set) var catalogPaths: [String] = []
    package private(set) var manifestPaths: [String] = []
    package private(set) var links: [Link] = []
    /// The links that lead out of the boundary, and so were not followed.
    package private(set) var outwardLinks: [Link] = []
    package private(set) var skipped: [FileError] = []
    private let boundary: Boundary
    private var visited: Set<FileStatus.Identity>

    /// A place is a folder or a file. Without `isRecursive`, only asset catalogs and language folders are entered.
    ///
    /// Links may lead anywhere in `boundary`, by default the places themselves. What `others` hold is left out.
    package init(
        of places: [String], isRecursive: Bool = true, within boundary: Boundary? = nil,
        besides others: [FolderContents] = []
    ) {
        self.boundary = boundary ?? Boundary(places)
        visited = others.reduce(into: []) { $0.formUnion($1.visited) }
        for place in places where visited.count <= Self.entryLimit {
            guard let status = FileStatus(place), visited.insert(status.identity).inserted else { continue }
            if status.kind == .folder, Path.fileExtension(of: place) != "xcassets" {
                walk(place, isRecursive: isRecursive)
            } else {
                add(place, named: Path.name(of: place), kind: status.kind)
            }
            if visited.count > Self.entryLimit {
                let reason = "holds more than \(Self.entryLimit) files, and the rest were left out"
                skipped.append(FileError(path: place, reason: reason))
            }
        }
    }

    package static func isManifest(_ name: String) -> Bool {
        name == "Package.swift" || name.hasSuffix(".xcodeproj") || name.hasSuffix(".xcworkspace")
    }

    /// With only the resources that pass a test.
    package func keepingResources(where isKept: (String) -> Bool) -> FolderContents {
        var kept: FolderContents = self
        kept.otherPaths = otherPaths.filter(isKept)
        kept.catalogPaths = catalogPaths.filter(isKept)
        return kept
    }

    private static let buildFolders: Set<String> = [
        "DerivedData", "Pods", "Carthage", "node_modules", "SourcePackages", "build", "xcuserdata",
    ]
    private static let productExtensions: Set<String> = [
        "app", "build", "docc", "dsym", "framework", "noindex", "xcarchive", "xcframework", "xcodeproj", "xcworkspace",
    ]

    private mutating func walk(_ folder: String, isRecursive: Bool) {
        let names: [String]
        do { names = try Disk.names(in: folder) } catch { return skipped.append(error) }
        var subfolders: [String] = []
        for name in names where !name.hasPrefix(".") && visited.count <= Self.entryLimit {
            let path: String = Path.join(folder, name)
            let fileExtension: String = Path.fileExtension(of: name)
            guard let status = FileStatus(path) else {
                if fileExtension == "swift" { skipped.append(FileError(path: path, reason: "is a broken link")) }
                continue
            }
            let isPlainFolder: Bool = status.kind == .folder && fileExtension != "xcassets" && !Self.isManifest(name)
            if isPlainFolder {
                guard isRecursive || fileExtension == "lproj", !Self.buildFolders.contains(name),
                    !Self.productExtensions.contains(fileExtension)
                else { continue }
            }
            // Meeting each file once also ends every cycle of symbolic links.
            guard admits(path), visited.insert(status.identity).inserted else { continue }
            if isPlainFolder { subfolders.append(path) } else { add(path, named: name, kind: status.kind) }
        }
        for subfolder in subfolders { walk(subfolder, isRecursive: isRecursive) }
    }

    private mutating func admits(_ path: String) -> Bool {
        var first: CChar = 0
        guard readlink(path, &first, 1) >= 0, let destination = Disk.realPath(path) else { return true }
        let link = Link(path: path, destination: destination)
        let isInside: Bool = boundary.contains(destination)
        if isInside { links.append(link) } else { outwardLinks.append(link) }
        return isInside
    }

    private mutating func add(_ path: String, named name: String, kind: FileStatus.Kind) {
        if Self.isManifest(name) {
            manifestPaths.append(path)
        } else if kind == .folder {
            catalogPaths.append(path)
        } else if Path.fileExtension(of: name) != "swift" {
            otherPaths.append(path)
        } else if !name.hasPrefix("Package@swift-") {
            swiftPaths.append(path)
        }
    }
}

extension Resources {
    /// Those that are in some folders, the first of two namesakes winning.
    package init(within boundary: Boundary, _ contents: @escaping @Sendable () -> [FolderContents]) {
        self.init(roots: boundary.places, contents: contents)
    }
}
