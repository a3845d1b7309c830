/// Finds images by name in asset catalogs and among loose files.
struct ImageLibrary: Sendable {
    private static let looseExtensions: Set<String> = ["png", "jpg", "jpeg", "gif", "heic", "webp", "pdf", "svg"]

    private var byName: [String: Lazy<ImageSet>] = [:]
    private var bySymbol: [String: Lazy<ImageSet>] = [:]

    init(catalogs: [String], looseFiles: [String]) {
        var visited: Set<FileStatus.Identity> = []
        for catalog in catalogs { addSets(in: catalog, namespace: "", visited: &visited) }
        var loose: [String: ImageSet] = [:]
        for path in looseFiles where Self.looseExtensions.contains(Path.fileExtension(of: path)) {
            let stem = Path.stem(of: path)
            let scale: Double = stem.hasSuffix("@3x") ? 3 : (stem.hasSuffix("@2x") ? 2 : 1)
            let name = scale == 1 ? stem : String(stem.dropLast(3))
            let variant = ImageSet.Variant(path: path, scale: scale)
            for key in [name, name + "." + Path.fileExtension(of: path)] {
                loose[key, default: ImageSet()].variants.append(variant)
            }
        }
        for (name, set) in loose where byName[name] == nil { byName[name] = Lazy { set } }
    }

    func set(named name: String) -> ImageSet? { byName[name]?.value }

    /// Xcode's generated symbols drop separators and a final "Image", and change case.
    func set(forSymbol name: String) -> ImageSet? {
        (byName[name] ?? bySymbol[Self.folded(name)] ?? bySymbol[Self.folded(name) + "image"])?.value
    }

    private static func folded(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }

    private mutating func addSets(in folder: String, namespace: String, visited: inout Set<FileStatus.Identity>) {
        for name in (try? Disk.names(in: folder)) ?? [] {
            let path = Path.join(folder, name)
            guard let status = FileStatus(path), status.kind == .folder, visited.insert(status.identity).inserted
            else { continue }
            switch Path.fileExtension(of: name) {
            case "imageset", "symbolset":
                let (set, key) = (Lazy { ImageSet(folder: path) }, namespace + Path.stem(of: name))
                if byName[key] == nil { byName[key] = set }
                if bySymbol[Self.folded(key)] == nil { bySymbol[Self.folded(key)] = set }
            case "colorset", "appiconset", "dataset":
                continue
            default:
                let isNamespace = JSON.read(Path.join(path, "Contents.json"))?["properties"]?["provides-namespace"]?
                    .flag
                addSets(
                    in: path, namespace: isNamespace == true ? namespace + name + "/" : namespace, visited: &visited)
            }
        }
    }
}
