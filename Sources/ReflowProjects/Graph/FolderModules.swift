import ReflowFiles
import ReflowInterpreter

/// Splits files that no manifest describes into modules, where their folders and imports show one.
///
/// A folder is a module if other files import it by name and it has something public, and then so are its siblings
/// under a folder such as `Sources`. Tests, and the outermost folders for another platform, stand beside the rest.
struct FolderModules {
    private static let moduleParents: Set<String> = ["Sources", "Modules", "Packages", "Targets"]
    private static let platformWords: [(suffix: String, platform: BuildPlatform)] = [
        ("watch app", .watchOS), ("watchapp", .watchOS), ("watchkit app", .watchOS), ("watchkit extension", .watchOS),
        ("watchos", .watchOS), ("macos", .macOS), ("tvos", .tvOS),
    ]

    /// In the order of the files.
    private(set) var modules: [Module]

    init(_ files: [TextFile], of whole: Module) {
        let folders: [[Substring]] = files.map { $0.path.split(separator: "/").dropLast() }
        let shared: Int = folders.map { zip($0, folders[0]).prefix { $0 == $1 }.count }.min() ?? 0
        modules = files.map { _ in whole }
        guard folders.contains(where: { $0.count > shared }) else { return }
        let imports: [[String]] = files.map { FileIndex.leadingImports(of: $0.text) }
        let imported: Set<String> = Set(imports.joined())

        var groups: [ArraySlice<Substring>: [Int]] = [:]
        for (file, folder) in folders.enumerated() {
            for depth in shared..<folder.count { groups[folder[...depth], default: []].append(file) }
        }
        var libraries: Set<ArraySlice<Substring>> = []
        var parents: Set<ArraySlice<Substring>> = []
        for (folder, members) in groups {
            let name: String = Target.moduleName(for: String(folder.last ?? ""))
            guard imported.contains(name), !SDK.has(name), !members.contains(where: { imports[$0].contains(name) }),
                members.contains(where: { FileIndex(files[$0].text).isExporting })
            else { continue }
            libraries.insert(folder)
            let parent: ArraySlice<Substring> = folder.dropLast()
            if Self.moduleParents.contains(String(parent.last ?? "")) { parents.insert(parent) }
        }

        // Inner folders come later, and so win.
        for (folder, members) in groups.sorted(by: { $0.key.count < $1.key.count }) {
            let name = String(folder.last ?? "")
            var module: Module = whole
            module.id = whole.id + "#" + folder.joined(separator: "/")
            module.name = Target.moduleName(for: name)
            let isTests: Bool =
                name.hasSuffix("Tests")
                && members.contains { imports[$0].contains { $0 == "XCTest" || $0 == "Testing" } }
            let platform: BuildPlatform? = Self.platformWords.first { name.lowercased().hasSuffix($0.suffix) }?.platform
            if isTests {
                (module.isTests, module.host) = (true, whole.id)
            } else if let platform, platform != whole.settings.platform, folder.count == shared + 1 {
                (module.settings.platform, module.host) = (platform, whole.id)
            } else if !libraries.contains(folder) && !parents.contains(folder.dropLast()) {
                continue
            }
            for member in members { modules[member] = module }
        }
        link(to: whole)
    }

    /// Nothing says which depends on which, so each may use all.
    private mutating func link(to whole: Module) {
        let libraries: Set<Module> = Set(modules.filter { $0.host == nil && $0.id != whole.id })
        let dependencies: [String] = whole.dependencies + libraries.map(\.id).sorted()
        let names: Set<String> = whole.settings.modules.union(libraries.map(\.name))
        for index in modules.indices {
            modules[index].dependencies = dependencies
            modules[index].settings.modules = names
            modules[index].packageID = whole.id
        }
    }
}
