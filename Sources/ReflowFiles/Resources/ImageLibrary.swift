/// Finds images by name in asset catalogs and among loose files.
struct ImageLibrary: Sendable {
    private static let looseExtensions: Set<String> = ["png", "jpg", "jpeg", "gif", "heic", "pdf", "svg"]

    private var byName: [String: Lazy<ImageAsset?>] = [:]
    private var bySymbol: [String: Lazy<ImageAsset?>] = [:]

    init(catalogs: [String], looseFiles: [String]) {
        var visited: Set<FileStatus.Identity> = []
        for catalog in catalogs { addSets(in: catalog, namespace: "", visited: &visited) }
        for path in looseFiles where Self.looseExtensions.contains(Path.fileExtension(of: path)) {
            let stem: String = Path.stem(of: path)
            let scale: Double = stem.hasSuffix("@3x") ? 3 : (stem.hasSuffix("@2x") ? 2 : 1)
            let name: String = scale == 1 ? stem : String(stem.dropLast(3))
            let image: Lazy<ImageAsset?> = Lazy { Self.image(at: path, scale: scale) }
            add(image, named: name)
            add(image, named: name + "." + Path.fileExtension(of: path))
        }
    }

    func image(named name: String) -> ImageAsset? {
        (byName[name] ?? bySymbol[Self.folded(name)] ?? bySymbol[Self.folded(name) + "image"])?.value
    }

    /// Xcode's generated symbols drop separators and a final "Image", and change case.
    private static func folded(_ name: String) -> String {
        name.lowercased().filter { $0.isLetter || $0.isNumber }
    }

    private mutating func add(_ image: Lazy<ImageAsset?>, named name: String) {
        if byName[name] == nil { byName[name] = image }
        if bySymbol[Self.folded(name)] == nil { bySymbol[Self.folded(name)] = image }
    }

    private mutating func addSets(in folder: String, namespace: String, visited: inout Set<FileStatus.Identity>) {
        for name in (try? Disk.names(in: folder)) ?? [] {
            let path: String = Path.join(folder, name)
            guard let status = FileStatus(path), status.kind == .folder, visited.insert(status.identity).inserted
            else { continue }
            switch Path.fileExtension(of: name) {
            case "imageset", "symbolset":
                add(Lazy { Self.image(inSet: path) }, named: namespace + Path.stem(of: name))
            case "colorset", "appiconset", "dataset":
                continue
            default:
                let isNamespace: Bool = Self.contents(of: path)?["properties"]?["provides-namespace"]?.flag ?? false
                addSets(in: path, namespace: isNamespace ? namespace + name + "/" : namespace, visited: &visited)
            }
        }
    }

    private static func contents(of folder: String) -> JSON? { JSON.read(Path.join(folder, "Contents.json")) }

    private static func image(inSet folder: String) -> ImageAsset? {
        guard let contents = contents(of: folder) else { return nil }
        if let template = contents["symbols"]?.elements.first?["filename"]?.text {
            return (try? TextFile.read(Path.join(folder, template))).flatMap { VectorImage.symbol(inTemplate: $0.text) }
        }
        // An iPhone takes its own or the universal variant, at the highest scale there is.
        func scale(_ variant: JSON) -> Double { variant["scale"]?.text.flatMap { Double($0.dropLast()) } ?? 1 }
        func rank(_ variant: JSON) -> Double {
            scale(variant) + (["universal", "iphone"].contains(variant["idiom"]?.text ?? "universal") ? 10 : 0)
        }
        let variants = (contents["images"]?.elements ?? []).sorted { rank($0) > rank($1) }
        func best(isDark: Bool) -> ImageAsset? {
            variants.lazy.filter { variant in
                (variant["appearances"]?.elements ?? []).contains { $0["value"]?.text == "dark" } == isDark
            }.compactMap { variant in
                variant["filename"]?.text.flatMap { image(at: Path.join(folder, $0), scale: scale(variant)) }
            }.first
        }
        let dark = best(isDark: true)
        var asset = best(isDark: false) ?? dark
        asset?.darkPath = dark?.path
        asset?.isTemplate = contents["properties"]?["template-rendering-intent"]?.text == "template"
        return asset
    }

    private static func image(at path: String, scale: Double) -> ImageAsset? {
        let size: (width: Double, height: Double)?
        switch Path.fileExtension(of: path) {
        case "svg": size = (try? TextFile.read(path)).flatMap { VectorImage.size(ofSVG: $0.text) }
        case "pdf": size = (try? Disk.bytes(at: path)).flatMap(VectorImage.size(ofPDF:))
        default: size = (try? Disk.bytes(at: path, prefix: 1 << 20)).flatMap { BitmapHeader(bytes: $0).size }
        }
        guard let size, scale >= 1, (0..<1e7).contains(size.width), (0..<1e7).contains(size.height) else { return nil }
        return ImageAsset(width: size.width / scale, height: size.height / scale, isSymbol: false, path: path)
    }
}
