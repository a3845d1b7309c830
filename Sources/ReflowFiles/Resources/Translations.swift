/// Looks up text in a project's string catalogs and `.strings` files.
struct Translations: Sendable {
    private struct LanguageFile: Sendable {
        let language: String
        let entries: Lazy<Result<[String: String], FileError>>
    }

    private var catalogs: [String: [Lazy<Result<StringCatalog, FileError>>]] = [:]
    private var languageFiles: [String: [LanguageFile]] = [:]

    init(files: [String]) {
        for path in files {
            switch Path.fileExtension(of: path) {
            case "xcstrings":
                catalogs[Path.stem(of: path), default: []].append(
                    Lazy { Result { () throws(FileError) in try StringCatalog(at: path) } })
            case "strings":
                let folder: String = Path.folder(of: path)
                let language: String = Path.fileExtension(of: folder) == "lproj" ? Path.stem(of: folder) : "Base"
                let entries: Lazy<Result<[String: String], FileError>> = Lazy {
                    Result { () throws(FileError) in try StringsFile.entries(at: path) }
                }
                languageFiles[Path.stem(of: path), default: []].append(.init(language: language, entries: entries))
            default:
                continue
            }
        }
    }

    var locales: [String] {
        let fromCatalogs: [String] = catalogs.values.joined().flatMap { (try? $0.value.get())?.languages ?? [] }
        return Set(fromCatalogs + languageFiles.values.joined().map(\.language)).subtracting(["Base"]).sorted()
    }

    func string(_ key: String, locale: String, table: String, count: Double?) -> String? {
        guard !self.catalogs.isEmpty || !languageFiles.isEmpty else { return nil }
        let catalogs: [StringCatalog] = (self.catalogs[table] ?? []).compactMap { try? $0.value.get() }
        let files: [LanguageFile] = languageFiles[table] ?? []
        let available: [String] = catalogs.flatMap(\.languages) + files.map(\.language)
        let development: [String] = catalogs.map(\.sourceLanguage) + ["en", "Base"]
        for language in Self.matches(for: locale, among: available) + development {
            for catalog in catalogs {
                if let text = catalog.string(key, language: language, count: count) { return text }
            }
            for file in files where file.language == language {
                if let text = try? file.entries.value.get()[key] { return text }
            }
        }
        return nil
    }

    func failures(locale: String) -> [FileError] {
        func failure<Content>(_ result: Result<Content, FileError>) -> FileError? {
            if case .failure(let error) = result { error } else { nil }
        }
        let files: [LanguageFile] = Array(languageFiles.values.joined())
        let serving: [String] = Self.matches(for: locale, among: files.map(\.language)) + ["en", "Base"]
        let failures: [FileError] =
            catalogs.values.joined().compactMap { failure($0.value) }
            + files.filter { serving.contains($0.language) }.compactMap { failure($0.entries.value) }
        return failures.sorted { $0.path < $1.path }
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
