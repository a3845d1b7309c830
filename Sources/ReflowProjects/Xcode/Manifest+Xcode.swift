import Foundation
import ReflowFiles
import ReflowInterpreter

extension Manifest {
    mutating func readXcodeProject(for platform: BuildPlatform) {
        let file: String = Path.join(path, "project.pbxproj")
        guard look(at: file) != nil else { return fallBack(on: [folder], for: platform) }
        let project: XcodeObject
        do {
            project = try XcodeObject(projectAt: file)
        } catch {
            let message = "\(error.reason), so its modules are guessed from its folders"
            problems.append(LoadProblem(message, in: file, advice: "fix it"))
            return fallBack(on: [folder], for: platform)
        }
        let root: String = Path.normalized(Path.join(folder, project.text("projectDirPath") ?? ""))
        let tree = XcodeFileTree(project, in: root)
        for target in project.objects("targets") where target.kind == "PBXNativeTarget" {
            add(target, of: project, in: tree, for: platform)
        }
        for container in tree.containers { refer(to: container) }
        for package in project.objects("packageReferences") {
            if let place = package.text("relativePath") { refer(to: Path.normalized(Path.join(root, place))) }
            if let address = package.text("repositoryURL") { depend(onRepository: address) }
        }
        if targets.isEmpty { fallBack(on: [folder], for: platform) }
    }

    private func identifier(of target: XcodeObject) -> String { path + "#" + target.id }

    private mutating func add(
        _ object: XcodeObject, of project: XcodeObject, in tree: XcodeFileTree, for wanted: BuildPlatform
    ) {
        var settings: XcodeSettings = settings(of: object, in: project, tree: tree)
        let platforms: [BuildPlatform] = settings.platforms
        // Under Catalyst, an iPhone app on a Mac is still built for iOS.
        settings.platform = platforms.contains(wanted) ? wanted : platforms.first ?? wanted
        var target = Target(
            settings["PRODUCT_MODULE_NAME"].isEmpty ? object.text("name") ?? "" : settings["PRODUCT_MODULE_NAME"],
            id: identifier(of: object), kind: Self.kind(of: object.text("productType") ?? ""), folder: folder)
        target.module.settings.apply(settings)
        target.xcodeSettings = settings
        target.module.packageID = settings.words("SWIFT_PACKAGE_NAME").first
        addListedFiles(of: object, to: &target, in: tree)
        Self.addSynchronizedFolders(of: object, to: &target, in: tree)
        target.dependencies += object.objects("packageProductDependencies").compactMap { $0.text("productName") }
            .map { .product($0) }
        for dependency in object.objects("dependencies") {
            if let other = dependency.object("target") { target.dependencies.append(.target(identifier(of: other))) }
        }
        if target.kind == .library { products[settings["PRODUCT_NAME"], default: []].append(target.module.id) }
        targets.append(target)
    }

    private static func kind(of productType: String) -> Target.Kind {
        let words: [Substring] = productType.split { $0 == "." || $0 == "-" }
        if words.contains("test") || words.contains("testing") { return .tests }
        if words.contains("framework") || words.contains("library") { return .library }
        return words.last == "application" ? .app : words.last == "tool" ? .tool : .appExtension
    }

    /// Those of the debug configuration, from the project's file, the project, the target's file and the target.
    private mutating func settings(of target: XcodeObject, in project: XcodeObject, tree: XcodeFileTree)
        -> XcodeSettings
    {
        let lists: [[XcodeObject]] = [project, target].map {
            $0.object("buildConfigurationList")?.objects("buildConfigurations") ?? []
        }
        let names: [String] = lists.reversed().joined().compactMap { $0.text("name") }
        let name: String =
            names.first { $0 == "Debug" } ?? names.first { $0.lowercased().contains("debug") }
            ?? names.first ?? "Debug"
        var settings = XcodeSettings(
            configuration: name, target: target.text("name") ?? "", project: Path.stem(of: path))
        for configuration in lists.joined() where configuration.text("name") == name {
            let anchor: String? =
                configuration.text("baseConfigurationReference")
                ?? configuration.text("baseConfigurationReferenceAnchor")
            if let place = anchor.flatMap({ tree.paths[$0] }) {
                let relative: String? = configuration.text("baseConfigurationReferenceRelativePath")
                settings.include(relative.map { Path.join(place, $0) } ?? place)
            }
            settings.add(configuration.table("buildSettings"))
        }
        for file in settings.files { look(at: file) }
        return settings
    }

    private func addListedFiles(of object: XcodeObject, to target: inout Target, in tree: XcodeFileTree) {
        for phase in object.objects("buildPhases") {
            let kind: String = phase.kind
            for file in phase.objects("files") {
                let filters: [String] = file.texts("platformFilters") + file.texts("platformFilter")
                guard Self.admits(filters, target.module.settings.platform) else { continue }
                if kind == "PBXSourcesBuildPhase" || kind == "PBXResourcesBuildPhase" {
                    target.included += file.text("fileRef").map(tree.files) ?? []
                } else if kind == "PBXFrameworksBuildPhase", let name = Self.linkedProduct(file) {
                    target.dependencies.append(.product(name))
                }
            }
        }
    }

    private static func linkedProduct(_ file: XcodeObject) -> String? {
        if let product = file.object("productRef") { return product.text("productName") }
        guard let library = file.object("fileRef"), let name = library.text("path").map(Path.name(of:)),
            !["SDKROOT", "DEVELOPER_DIR"].contains(library.text("sourceTree") ?? "")
        else { return nil }
        return Path.stem(of: name.hasPrefix("lib") && name.hasSuffix(".a") ? String(name.dropFirst(3)) : name)
    }

    /// An exception takes a file out of a target that has the folder, and puts it into one that has not.
    private static func addSynchronizedFolders(of object: XcodeObject, to target: inout Target, in tree: XcodeFileTree)
    {
        let own: [String] = object.texts("fileSystemSynchronizedGroups")
        for group in tree.synchronizedFolders {
            guard let folder = tree.paths[group.id] else { continue }
            func paths(_ names: some Sequence<String>) -> [String] {
                // `/Localized/a/B.strings` stands for `a/*.lproj/B.strings`, and languages are not told apart.
                names.map { XcodeFileTree.join(folder, $0.hasPrefix("/Localized/") ? String($0.dropFirst(11)) : $0) }
            }
            if own.contains(group.id) { target.included.append(folder) }
            for exceptions in group.objects("exceptions") where exceptions.text("target") == object.id {
                let listed: [String] = paths(exceptions.texts("membershipExceptions"))
                if own.contains(group.id) { target.excluded += listed } else { target.included += listed }
                let platform: BuildPlatform = target.module.settings.platform
                target.excluded += paths(
                    exceptions.table("platformFiltersByRelativePath").filter { !admits($1, platform) }.keys)
            }
        }
    }

    private static func admits(_ filters: [String], _ platform: BuildPlatform) -> Bool {
        filters.isEmpty || filters.contains(platform == .visionOS ? "xros" : platform.rawValue.lowercased())
    }
}

extension BuildSettings {
    fileprivate mutating func apply(_ settings: XcodeSettings) {
        platform = settings.platform
        knowsAllFlags = settings.isComplete
        flags.formUnion(settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS"))
        languageMode = settings.words("SWIFT_VERSION").first ?? "5"
        apply(settings.words("OTHER_SWIFT_FLAGS"))
    }
}
