/// A project's images, translations and bundled files. Nothing is read until it is asked for.
package struct Resources: Sendable {
    package static let none: Resources = Resources(roots: []) { [] }

    /// The Info.plist that a build would write, where a manifest tells.
    package var builtInformation: Lazy<Result<JSON, FileError>>?
    private let roots: [String]
    private let files: Lazy<[String]>
    private let images: Lazy<ImageLibrary>
    private let colors: Lazy<ColorLibrary>
    private let strings: Lazy<Translations>

    init(roots: [String], contents: @escaping @Sendable () -> [FolderContents]) {
        let contents: Lazy<[FolderContents]> = Lazy(contents)
        let files: Lazy<[String]> = Lazy { contents.value.flatMap(\.otherPaths) }
        self.roots = roots
        self.files = files
        images = Lazy { ImageLibrary(catalogs: contents.value.flatMap(\.catalogPaths), looseFiles: files.value) }
        colors = Lazy { ColorLibrary(catalogs: contents.value.flatMap(\.catalogPaths)) }
        strings = Lazy { Translations(files: files.value) }
    }

    /// The image called `name`, or else the one whose generated symbol (`Image(.heroBanner)`) that is.
    package func image(named name: String, isGenerated: Bool = false, for traits: ImageTraits = ImageTraits())
        -> ImageAsset?
    {
        (isGenerated ? images.value.set(forSymbol: name) : images.value.set(named: name))?.image(for: traits)
    }

    /// The colour called `name`, or whose generated symbol that is, in the catalog nearest to a source file.
    package func color(named name: String, near file: String, isDark: Bool) -> ColorAsset? {
        colors.value.color(named: name, near: file, isDark: isDark)
    }

    package var translations: Translations { strings.value }

    /// The string catalogs, and the `.strings` files that serve a locale, that cannot be read.
    package func unreadableStrings(locale: String) -> [FileError] { strings.value.failures(locale: locale) }

    /// The bundle's Info.plist, if it has one.
    package var information: Result<JSON, FileError>? {
        builtInformation?.value
            ?? bundledPath("Info.plist").map { path in Result { () throws(FileError) in try JSON(propertyListAt: path) }
            }
    }

    var filePaths: [String] { files.value }

    /// The languages that the project has translations for, sorted.
    package var locales: [String] { strings.value.locales }

    /// The names of the files with an extension, sorted.
    package func bundledNames(extension fileExtension: String) -> [String] {
        Set(files.value.filter { Path.fileExtension(of: $0) == fileExtension.lowercased() }.map(Path.name)).sorted()
    }

    /// The contents of the file that `Bundle.main.url(forResource:withExtension:)` would find.
    package func bundledFile(_ name: String, extension fileExtension: String? = nil) -> [UInt8]? {
        bundledPath(name, extension: fileExtension).flatMap { try? Disk.bytes(at: $0) }
    }

    /// Where that file is.
    package func bundledPath(_ name: String, extension fileExtension: String? = nil) -> String? {
        let suffix = fileExtension.map { $0.isEmpty || $0.hasPrefix(".") ? $0 : "." + $0 } ?? ""
        let wanted = "/" + name + suffix
        guard let path = files.value.first(where: { ("/" + $0).hasSuffix(wanted) }), let real = Disk.realPath(path)
        else { return nil }
        // A symbolic link must not let loaded source read what lies outside its project.
        let folders: [String] = roots.compactMap(Disk.realPath)
        guard folders.contains(where: { real.hasPrefix($0 == "/" ? $0 : $0 + "/") }) else { return nil }
        return real
    }
}
