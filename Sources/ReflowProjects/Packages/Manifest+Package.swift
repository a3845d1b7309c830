import Foundation
import ReflowFiles
import ReflowInterpreter

/// A manifest is a program, with variables, helpers and loops, so the interpreter runs it.
extension Manifest {
    private static let sourceFolders: [String] = ["Sources", "Source", "src", "srcs"]

    mutating func readPackage(for platform: BuildPlatform) {
        let file: String = versionedFile()
        look(at: file)
        do {
            try run(try TextFile.readSwift(file), for: platform)
        } catch {
            let failure = error as? RuntimeError
            let syntax = error as? SyntaxError
            let reason: String = failure?.message ?? syntax?.message ?? (error as? FileError)?.reason ?? "\(error)"
            let line: Int? = syntax?.line ?? failure.flatMap { $0.position.file == 1 ? $0.position.line : nil }
            problems = [
                LoadProblem(
                    "\(reason), so this package's modules are guessed from its folders", in: file, line: line ?? 1,
                    advice: "fix it")
            ]
        }
        guard targets.isEmpty else { return }
        let usual: [String] = Self.sourceFolders.map { Path.join(folder, $0) }.filter { look(at: $0) != nil }
        fallBack(on: usual.isEmpty ? [folder] : usual + [Path.join(folder, "Tests")], for: platform)
    }

    /// SwiftPM prefers a manifest that is named for its own version.
    private mutating func versionedFile() -> String {
        let names: [String] = ["6.3", "6"].map { Path.join(folder, "Package@swift-\($0).swift") }
        return names.first { look(at: $0) != nil } ?? path
    }

    private mutating func run(_ file: TextFile, for platform: BuildPlatform) throws {
        var host = Module.main
        host.settings.platform = .macOS
        host.settings.modules = ["PackageDescription", "CompilerPluginSupport", "AppleProductTypes"]
        host.settings.knowsAllModules = true
        let program = Program(
            files: [PackageDescription.file, SourceFile(path: file.path, text: file.text, module: host)],
            reusing: PackageDescription.program)
        if let error = program.syntaxErrors.first { throw error }
        let package = try ManifestValue(running: program)

        var settings = BuildSettings()
        settings.platform = platform
        settings.knowsAllModules = true
        settings.flags.formUnion(Self.defaultTraits(of: package) + ["SWIFT_PACKAGE"])
        settings.languageMode =
            package["swiftLanguageModes"].elements.compactMap { $0["number"].text }.max()
            ?? Self.toolsVersion(in: file.text)
        let described: [ManifestValue] = package["targets"].elements
        let names: Set<String> = Set(described.compactMap(\.name))
        for target in described { add(target, among: names, with: settings) }
        for product in package["products"].elements {
            if let name = product.name { products[name] = product["targets"].texts.map(identifier) }
        }
        for dependency in package["dependencies"].elements {
            if let place = dependency["folder"].text { refer(to: Path.normalized(Path.join(folder, place))) }
            if let address = dependency["address"].text { depend(onRepository: address) }
        }
        guard let guess = package.guesses.first else { return }
        problems.append(
            LoadProblem(
                "\(guess.message), so this package's targets and flags may differ from SwiftPM's", in: file.path,
                line: guess.position.file == 1 ? guess.position.line : 1))
    }

    private func identifier(ofTarget name: String) -> String { path + "#" + name }

    private mutating func add(_ described: ManifestValue, among names: Set<String>, with shared: BuildSettings) {
        guard let name = described.name, let type = described["typeName"].text else { return }
        let kinds: [String: Target.Kind] = ["test": .tests, "executable": .app, "macro": .tool, "plugin": .tool]
        let place: String =
            described["path"].text.map { Path.normalized(Path.join(folder, $0)) } ?? usualFolder(of: name, type: type)
        var target = Target(name, id: identifier(ofTarget: name), kind: kinds[type] ?? .library, folder: place)
        func paths(_ names: [String]) -> [String] { names.map { Path.normalized(Path.join(place, $0)) } }
        if type != "binary" && type != "system" {
            let resources: [String] = described["resources"].elements.compactMap { $0["path"].text }
            target.included = paths((described["sources"].isNil ? ["."] : described["sources"].texts) + resources)
            target.excluded = paths(described["exclude"].texts)
        }
        var settings: BuildSettings = shared
        if target.kind == .tool { settings.platform = .macOS }
        let applies: (ManifestValue) -> Bool = { [settings] in Self.holds($0["condition"], in: settings) }
        settings.apply(described["swiftSettings"].elements.filter(applies).flatMap { $0["words"].texts })
        target.module.settings = settings
        target.module.packageID = described["packageAccess"].isTrue ? path : nil
        target.dependencies = described["dependencies"].elements.filter(applies).compactMap(\.name).map {
            names.contains($0) && $0 != name ? .target(identifier(ofTarget: $0)) : .product($0)
        }
        targets.append(target)
    }

    /// A folder with the target's name. A package's only target of its kind may also do without one.
    private mutating func usualFolder(of name: String, type: String) -> String {
        let names: [String] = type == "plugin" ? ["Plugins"] : (type == "test" ? ["Tests"] : []) + Self.sourceFolders
        let parents: [String] = names.map { Path.join(folder, $0) }
        let own: [String] = parents.map { Path.join($0, name) }
        if let found = own.first(where: { look(at: $0) != nil }) { return found }
        let isFree: (String) -> Bool = { [targets] parent in !targets.contains { $0.folder.hasPrefix(parent) } }
        return parents.prefix(type == "test" ? 1 : 4).first { look(at: $0) != nil && isFree($0) } ?? own[0]
    }

    private static func holds(_ condition: ManifestValue, in settings: BuildSettings) -> Bool {
        let (platforms, traits) = (condition["platformNames"], condition["traits"])
        return !condition["isRelease"].isTrue
            && (platforms.isNil || platforms.texts.contains(settings.platform.rawValue))
            && (traits.isNil || !settings.flags.isDisjoint(with: traits.texts))
    }

    private static func defaultTraits(of package: ManifestValue) -> [String] {
        var enabled: [String] = ["default"]
        var waiting: [ManifestValue] = package["traits"].elements
        while let next = waiting.firstIndex(where: { $0.name.map(enabled.contains) ?? false }) {
            enabled += waiting.remove(at: next)["enabledTraits"].texts
        }
        return Array(enabled.dropFirst())
    }

    /// The major version in the comment that starts a manifest, which is the language mode unless one is set.
    private static func toolsVersion(in text: String) -> String {
        let rest: String? = text.lowercased().components(separatedBy: "swift-tools-version").dropFirst().first
        return rest?.first(where: \.isNumber).map(String.init) ?? "6"
    }
}
