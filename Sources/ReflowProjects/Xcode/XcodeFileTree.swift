import ReflowFiles

/// Where the groups and files of an Xcode project are on disk.
struct XcodeFileTree {
    /// By each object's identifier.
    private(set) var paths: [String: String] = [:]
    /// The folders whose contents Xcode follows by itself.
    private(set) var synchronizedFolders: [XcodeObject] = []
    /// The other projects, and the folders that may be packages.
    private(set) var containers: [String] = []
    /// What a file's translations or a data model's versions are filed under.
    private var variants: [String: [String]] = [:]

    init(_ project: XcodeObject, in folder: String) {
        var seen: Set<String> = []
        var waiting: [(object: XcodeObject, parent: String)] = project.objects("mainGroup").map { ($0, folder) }
        while let (object, parent) = waiting.popLast() {
            let tree: String = object.text("sourceTree") ?? "<group>"
            // The other trees hold what is built, and the SDK.
            guard ["<group>", "<absolute>", "SOURCE_ROOT"].contains(tree), seen.insert(object.id).inserted else {
                continue
            }
            let name: String = object.text("path") ?? ""
            let base: String = tree == "SOURCE_ROOT" ? folder : parent
            let path: String = name.isEmpty ? base : Self.join(base, name)
            paths[object.id] = path
            switch object.kind {
            case "PBXFileReference":
                if !name.hasSuffix(".swift"), Self.isContainer(object, at: path) { containers.append(path) }
            case "PBXFileSystemSynchronizedRootGroup": synchronizedFolders.append(object)
            default:
                if object.kind == "PBXVariantGroup" { variants[object.id] = object.texts("children") }
                waiting += object.objects("children").reversed().map { ($0, path) }
            }
        }
    }

    /// The files that a reference in a build phase stands for.
    func files(of id: String) -> [String] { (variants[id] ?? [id]).compactMap { paths[$0] } }

    /// Normalizing every one of a large project's paths would take a noticeable part of its load.
    static func join(_ folder: String, _ name: String) -> String {
        let path: String = Path.join(folder, name)
        let isPlain: Bool = name.utf8.first != UInt8(ascii: ".") && !name.utf8.contains(UInt8(ascii: "/"))
        return isPlain ? path : Path.normalized(path)
    }

    private static func isContainer(_ file: XcodeObject, at path: String) -> Bool {
        ["wrapper", "folder"].contains(file.text("lastKnownFileType") ?? "")
            || ["", "xcodeproj"].contains(Path.fileExtension(of: path))
    }
}
