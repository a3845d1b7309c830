import ReflowFiles
import ReflowInterpreter

/// Looks string literals up in a project's translations.
struct Translator {
    let resources: Resources
    let locale: String

    func translate(_ literal: StringLiteral) -> String { lookUp(literal, table: nil) ?? literal.text }

    func lookUp(_ literal: StringLiteral, table: String?) -> String? {
        let count: Double? = literal.interpolations.lazy.compactMap(\.value.asDouble).first
        let language: String = locale == Traits.pseudoLocale ? "en" : locale
        guard let format = resources.localizedString(literal.key, locale: language, table: table, count: count) else {
            return nil
        }
        let values: [StringLiteral.Interpolation] = literal.interpolations
        guard !values.isEmpty else { return format }
        return FormatString(format).filled { values.indices.contains($0.argument) ? values[$0.argument].text : "" }
    }

    /// The text about 40% longer, as German or Finnish often is, and short texts more. Its own words are repeated.
    static func lengthened(_ text: String) -> String {
        let words: [Substring] = text.split(separator: " ").filter { $0.contains(where: \.isLetter) }
        guard !words.isEmpty else { return text }
        let length: Int = text.count
        let extra: Int = max(length * 2 / 5, min(length, 6))
        let filler: String = String(repeating: words.joined(separator: " ") + " ", count: 2).lowercased()
        let added: Substring = filler.prefix(extra)
        return text + (words.count > 1 ? " " : "") + (added.last == " " ? added.dropLast() : added)
    }
}
