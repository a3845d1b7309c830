import ReflowFiles
import ReflowInterpreter

/// What a `Package.swift`, an Xcode project or a workspace declares. Paths are absolute.
struct Manifest: Sendable {
    /// Ends in `Package.swift`, `.xcodeproj` or `.xcworkspace`.
    let path: String
    var targets: [Target] = []
    /// The identifiers of each product's modules.
    var products: [String: [String]] = [:]
    /// The manifests of the local packages and projects that it names.
    var references: [String] = []
    /// The names of the repositories that it depends on.
    var repositories: [String] = []
    var problems: [LoadProblem] = []
    /// All that it was worked out from, so that a reload can keep it.
    private var inputs: [String: FileStatus?] = [:]

    init(at path: String, for platform: BuildPlatform) {
        self.path = path
        switch Path.fileExtension(of: path) {
        case "xcodeproj": readXcodeProject(for: platform)
        case "xcworkspace": readWorkspace()
        default: readPackage(for: platform)
        }
    }

    var folder: String { Path.folder(of: path) }
    var isPackage: Bool { Path.name(of: path) == Self.packageFile }
    var isCurrent: Bool { inputs.allSatisfy { FileStatus($0.key) == $0.value } }

    static let packageFile: String = "Package.swift"

    static func paths(in folder: String) -> [String] {
        ((try? Disk.names(in: folder)) ?? []).filter(FolderContents.isManifest).map { Path.join(folder, $0) }
    }

    /// What is at a path that the result depends on.
    @discardableResult
    mutating func look(at path: String) -> FileStatus? {
        let status: FileStatus? = FileStatus(path)
        inputs[path] = .some(status)
        return status
    }

    /// Adds the package in a folder or the project at a path, if it is there.
    mutating func refer(to place: String) {
        let real: String = Disk.realPath(place) ?? place
        let manifest: String = Path.fileExtension(of: real) == "xcodeproj" ? real : Path.join(real, Self.packageFile)
        if look(at: manifest) != nil { references.append(manifest) }
    }

    mutating func depend(onRepository address: String) {
        let name: String = Path.name(of: address)
        repositories.append(name.hasSuffix(".git") ? String(name.dropLast(4)) : name)
    }

    /// Gives up on the manifest. Its folders then stand for one target, which `FolderModules` may split.
    mutating func fallBack(on folders: [String], for platform: BuildPlatform) {
        var target = Target(Path.stem(of: folder), id: path, kind: .library, folder: folder)
        target.included = folders
        target.module.isInferred = true
        target.module.settings.platform = platform
        target.module.settings.knowsAllFlags = false
        target.module.settings.knowsAllModules = false
        if isPackage { target.module.settings.flags.insert("SWIFT_PACKAGE") }
        targets = [target]
    }
}
