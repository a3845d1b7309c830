import Foundation

/// An `.xcstrings` file.
struct StringCatalog: Sendable {
    private struct Document: Decodable {
        let sourceLanguage: String
        let strings: [String: Entry]?
    }

    private struct Entry: Decodable, Sendable {
        let localizations: [String: Wording]?
    }

    /// A localization, one of its variations, or a substitution.
    private struct Wording: Decodable, Sendable {
        struct Unit: Decodable, Sendable {
            let value: String?
        }

        let stringUnit: Unit?
        let variations: [String: [String: Wording]]?
        let substitutions: [String: Wording]?
        let argNum: Int?
        let formatSpecifier: String?
    }

    let sourceLanguage: String
    let languages: [String]
    private let entries: [String: Entry]

    init(at path: String) throws(FileError) {
        let data = Data(try TextFile.read(path).text.utf8)
        let document: Document
        do { document = try JSONDecoder().decode(Document.self, from: data) } catch {
            // Unlike the decoder, this parser tells where a file stops being JSON.
            _ = try JSON(at: path)
            throw FileError(path: path, reason: "is not a string catalog")
        }
        sourceLanguage = document.sourceLanguage
        entries = document.strings ?? [:]
        languages = entries.values.reduce(into: Set([sourceLanguage])) { $0.formUnion(($1.localizations ?? [:]).keys) }
            .sorted()
    }

    var keys: [String] { entries.keys.sorted() }

    func format(_ key: String, language: String, device: String) -> String? {
        guard let wording = entries[key]?.localizations?[language],
            var format = Self.format(of: wording, language: language, device: device)
        else { return nil }
        for (name, substitution) in (wording.substitutions ?? [:]).sorted(by: { $0.key < $1.key }) {
            let own = "%" + (substitution.formatSpecifier ?? "lld")
            let forms = (substitution.variations?["plural"] ?? [:]).compactMapValues {
                $0.stringUnit?.value?.replacingOccurrences(of: "%arg", with: own)
            }
            format = format.replacingVariable(name) {
                PluralForms(language: language, isWhole: false, forms: forms).specifier(
                    position: substitution.argNum ?? $0)
            }
        }
        return format
    }

    private static func format(of wording: Wording, language: String, device: String) -> String? {
        func inner(_ part: Wording) -> String? { format(of: part, language: language, device: device) }
        if let devices = wording.variations?["device"] { return (devices[device] ?? devices["other"]).flatMap(inner) }
        guard let forms = wording.variations?["plural"] else { return wording.stringUnit?.value }
        return PluralForms(language: language, isWhole: true, forms: forms.compactMapValues(inner)).specifier()
    }
}

extension String {
    /// With each `%#@name@` or `%2$#@name@` replaced, given its position.
    func replacingVariable(_ name: String, with replacement: (Int?) -> String) -> String {
        let pieces = components(separatedBy: "#@\(name)@")
        return pieces.dropLast().map { piece in
            guard let percent = piece.lastIndex(of: "%") else { return piece }
            return piece[..<percent] + replacement(Int(piece[percent...].dropFirst().dropLast()))
        }.joined() + (pieces.last ?? "")
    }
}
