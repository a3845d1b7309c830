/// Looks up text in a project's string catalogs and `.strings` files.
struct Translations: Sendable {
    private struct LanguageFile: Sendable {
        let language: String
        let entries: Lazy<[String: String]>
    }

    private var catalogs: [String: [Lazy<StringCatalog?>]] = [:]
    private var languageFiles: [String: [LanguageFile]] = [:]

    init(files: [String]) {
        for path in files {
            switch Path.fileExtension(of: path) {
            case "xcstrings":
                catalogs[Path.stem(of: path), default: []].append(Lazy { StringCatalog(at: path) })
            case "strings":
                let folder: String = Path.folder(of: path)
                let language: String = Path.fileExtension(of: folder) == "lproj" ? Path.stem(of: folder) : "Base"
                let entries: Lazy<[String: String]> = Lazy {
                    StringsFile.entries(in: (try? TextFile.read(path))?.text ?? "")
                }
                languageFiles[Path.stem(of: path), default: []].append(.init(language: language, entries: entries))
            default:
                continue
            }
        }
    }

    var locales: [String] {
        let fromCatalogs: [String] = catalogs.values.joined().flatMap { $0.value?.languages ?? [] }
        return Set(fromCatalogs + languageFiles.values.joined().map(\.language)).subtracting(["Base"]).sorted()
    }

    func string(_ key: String, locale: String, table: String, count: Double?) -> String? {
        guard !self.catalogs.isEmpty || !languageFiles.isEmpty else { return nil }
        let catalogs: [StringCatalog] = (self.catalogs[table] ?? []).compactMap(\.value)
        let files: [LanguageFile] = languageFiles[table] ?? []
        let available: [String] = catalogs.flatMap(\.languages) + files.map(\.language)
        let development: [String] = catalogs.map(\.sourceLanguage) + ["en", "Base"]
        for language in Self.matches(for: locale, among: available) + development {
            for catalog in catalogs {
                if let text = catalog.string(key, language: language, count: count) { return text }
            }
            for file in files where file.language == language {
                if let text = file.entries.value[key] { return text }
            }
        }
        return nil
    }

    /// The languages that serve a locale, best first: `pt_BR` takes `pt-BR`, then `pt`, then `pt-PT`.
    private static func matches(for locale: String, among available: [String]) -> [String] {
        func parts(_ name: String) -> [Substring] { name.lowercased().split { $0 == "-" || $0 == "_" } }
        let wanted: [Substring] = parts(locale)
        let related: [String] = available.filter { $0.prefix(2).lowercased() == locale.prefix(2).lowercased() }
            .filter { parts($0).first == wanted.first }
        return related.filter { wanted.starts(with: parts($0)) }.sorted { $0.count > $1.count } + related
    }
}
