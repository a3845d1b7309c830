extension Interpreter {
    /// Says that something comes out in English where a locale, or else the current one, has another language.
    func warnUnlessEnglish(_ subject: String, in given: LocaleValue? = nil) {
        let wanted: LocaleValue = given ?? LocaleValue(identifier: locale)
        if wanted.language != "en" { warn("\(subject) are written as in English, not as in \(wanted.identifier)") }
    }
}
