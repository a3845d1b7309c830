import CICU

/// The wordings of a phrase for each kind of count.
///
/// Source gets a translation as a plain string and fills it in later, so the forms travel inside that string. They
/// stand where a specifier's conversion would, between Unicode's marks for annotations.
package struct PluralForms: Sendable {
    package static let opening: Unicode.Scalar = "\u{FFF9}"
    private static let separator: Unicode.Scalar = "\u{FFFA}"
    private static let closing: Unicode.Scalar = "\u{FFFB}"
    static let categories: [String] = ["zero", "one", "two", "few", "many", "other"]

    let language: String
    /// Whether each form is the whole format, and the first number among the arguments chooses it.
    package let isWhole: Bool
    let forms: [String: String]

    /// As a specifier for the argument at `position`, counted from 1, or else for the next one.
    func specifier(position: Int? = nil) -> String {
        let fields =
            [language, isWhole ? "whole" : ""]
            + Self.categories.flatMap { name in forms[name].map { [name, $0] } ?? [] }
        return "%" + (position.map { "\($0)$" } ?? "") + String(Self.opening)
            + fields.joined(separator: String(Self.separator)) + String(Self.closing)
    }

    /// Apple's systems use `zero` for 0 in every language.
    package func form(for count: Double?) -> String {
        if count == 0, let zero = forms["zero"] { return zero }
        let category = count.flatMap { count in String(writtenByICU: { icu_plural_form(language, count, $0, $1) }) }
        return category.flatMap { forms[$0] } ?? forms["other"] ?? ""
    }
}

extension PluralForms {
    /// Takes the rest of a specifier from the text that follows its opening mark.
    package init(taking rest: inout Substring.UnicodeScalarView) {
        var fields = [""]
        var depth = 0
        while let scalar = rest.popFirst(), scalar != Self.closing || depth > 0 {
            depth += scalar == Self.opening ? 1 : scalar == Self.closing ? -1 : 0
            if scalar == Self.separator, depth == 0 {
                fields.append("")
            } else {
                fields[fields.count - 1].unicodeScalars.append(scalar)
            }
        }
        let pairs = stride(from: 3, to: fields.count, by: 2).map { (fields[$0 - 1], fields[$0]) }
        self.init(
            language: String(fields[0].prefix(40)), isWhole: fields.dropFirst().first == "whole",
            forms: Dictionary(pairs) { first, _ in first })
    }
}
