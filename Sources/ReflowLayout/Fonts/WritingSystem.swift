/// The script of an app's language, as far as it decides how tall the lines of text styles are, even for Latin text.
package enum WritingSystem: Hashable, Sendable {
    case standard
    case arabic
    /// Another script with tall letters. None is recorded, so Arabic's lines serve as an estimate.
    case otherTall

    private static let tallLanguages: Set<Substring> = [
        "bn", "bo", "fa", "gu", "hi", "km", "kn", "lo", "ml", "mr", "my", "ne", "or", "pa", "si", "ta", "te", "th",
        "ur",
    ]

    /// Takes an identifier such as `ar` or `hi_IN`.
    package init(locale: String) {
        guard locale != "en" else {
            self = .standard
            return
        }
        let language = locale.prefix(while: \.isLetter)
        self = language == "ar" ? .arabic : Self.tallLanguages.contains(language) ? .otherTall : .standard
    }
}
