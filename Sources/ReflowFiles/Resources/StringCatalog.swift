/// An `.xcstrings` file.
struct StringCatalog: Sendable {
    let sourceLanguage: String
    let languages: [String]
    /// For each key, an object with a member for each language.
    private let localizations: [String: JSON]

    init(at path: String) throws(FileError) {
        let bytes: [UInt8] = Array(try TextFile.read(path).text.utf8)
        let document: JSON
        do { document = try JSONParser.parse(bytes) } catch {
            let line: Int = bytes[..<error.offset].count { $0 == UInt8(ascii: "\n") } + 1
            throw FileError(path: path, reason: "stops being JSON at line \(line)")
        }
        guard let sourceLanguage = document["sourceLanguage"]?.text else {
            throw FileError(path: path, reason: "names no sourceLanguage")
        }
        var localizations: [String: JSON] = [:]
        var languages: Set<String> = [sourceLanguage]
        for (key, entry) in document["strings"]?.members ?? [] {
            guard let byLanguage = entry["localizations"] else { continue }
            localizations[key] = byLanguage
            for member in byLanguage.members { languages.insert(member.key) }
        }
        self.sourceLanguage = sourceLanguage
        self.languages = languages.sorted()
        self.localizations = localizations
    }

    func string(_ key: String, language: String, count: Double?) -> String? {
        localizations[key]?[language].flatMap { Self.text(of: $0, language: language, count: count) }
    }

    private static func text(of localization: JSON, language: String, count: Double?) -> String? {
        func inner(_ part: JSON) -> String? { Self.text(of: part, language: language, count: count) }
        let variant: JSON? = localization["variations"].flatMap {
            Self.variant(in: $0, language: language, count: count)
        }
        guard var text = localization["stringUnit"]?["value"]?.text ?? variant.flatMap(inner) else { return nil }
        for (name, substitution) in localization["substitutions"]?.members ?? [] {
            let position: String = substitution["argNum"]?.integer.map { "\($0)$" } ?? ""
            let specifier: String = "%" + position + (substitution["formatSpecifier"]?.text ?? "lld")
            let form: String = (inner(substitution) ?? "%arg").substituting(specifier, for: "%arg")
            text = text.substituting(form, for: "%#@\(name)@").substituting(form, for: "%\(position)#@\(name)@")
        }
        return text
    }

    private static func variant(in variations: JSON, language: String, count: Double?) -> JSON? {
        if let devices = variations["device"] { return devices["iphone"] ?? devices["other"] }
        guard let forms = variations["plural"] else { return nil }
        if count == 0, let zero = forms["zero"] { return zero }
        return count.flatMap { forms[PluralForm(for: $0, language: language).rawValue] } ?? forms["other"]
    }
}
