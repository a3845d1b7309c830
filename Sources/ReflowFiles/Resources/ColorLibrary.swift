/// Finds colours by name in asset catalogs.
struct ColorLibrary: Sendable {
    /// The colour sets of each name, folded as Xcode's generated symbols are.
    private var sets: [String: [String]] = [:]

    init(catalogs: [String]) {
        var visited: Set<FileStatus.Identity> = []
        for catalog in catalogs { addSets(in: catalog, namespace: "", visited: &visited) }
    }

    /// Several modules may have a colour of one name, and a file means its own.
    func color(named name: String, near file: String, isDark: Bool) -> ColorAsset? {
        func nearness(_ path: String) -> Int { zip(path.utf8, file.utf8).prefix { $0 == $1 }.count }
        let candidates = sets[Self.folded(name)] ?? sets[Self.folded(name) + "color"] ?? []
        return candidates.sorted { nearness($0) > nearness($1) }.lazy.compactMap {
            Self.color(inSet: $0, isDark: isDark)
        }
        .first
    }

    private static func folded(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }

    private mutating func addSets(in folder: String, namespace: String, visited: inout Set<FileStatus.Identity>) {
        for name in (try? Disk.names(in: folder)) ?? [] where !name.hasSuffix("imageset") {
            let path = Path.join(folder, name)
            guard let status = FileStatus(path), status.kind == .folder, visited.insert(status.identity).inserted
            else { continue }
            if Path.fileExtension(of: name) == "colorset" {
                sets[Self.folded(namespace + Path.stem(of: name)), default: []].append(path)
                continue
            }
            let isNamespace = JSON.read(Path.join(path, "Contents.json"))?["properties"]?["provides-namespace"]?.flag
            addSets(in: path, namespace: isNamespace == true ? namespace + name : namespace, visited: &visited)
        }
    }

    private static func color(inSet folder: String, isDark: Bool) -> ColorAsset? {
        let variants = (JSON.read(Path.join(folder, "Contents.json"))?["colors"]?.elements ?? []).filter {
            $0["color"] != nil
        }
        let chosen = [isDark ? ["dark"] : ["light"], []].lazy.compactMap { wanted in
            variants.first { ($0["appearances"]?.elements ?? []).compactMap { $0["value"]?.text } == wanted }
        }
        guard let color = chosen.first?["color"] else { return nil }
        if let reference = color["reference"]?.text {
            return .system(reference.hasSuffix("Color") ? String(reference.dropLast(5)) : reference)
        }
        /// Xcode writes a channel as `0.5`, `128` or `0x80`.
        func channel(_ name: String) -> Double? {
            guard let text = color["components"]?[name]?.text, let number = Double(text), number.isFinite else {
                return nil
            }
            return min(max(text.contains(".") || name == "alpha" ? number : number / 255, 0), 1)
        }
        guard let red = channel("red") ?? channel("white") else { return nil }
        return .components(
            red: red, green: channel("green") ?? red, blue: channel("blue") ?? red, alpha: channel("alpha") ?? 1)
    }
}
