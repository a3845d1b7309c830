extension Library {
    mutating func addLocale() {
        define("Locale", conformances: ["Hashable"]) { type in
            type.initializer { Value(LocaleValue(identifier: try $0.required("identifier"))) }
            for name in ["current", "autoupdatingCurrent"] as [Symbol] {
                type.staticProperty(name) { Value(LocaleValue(identifier: $0.interpreter.locale)) }
            }
            type.staticProperty("preferredLanguages") { [$0.interpreter.locale].asValue }
            @Sendable func code(_ identifier: String?) -> Value {
                .optional(identifier.map { Value(PropertyBag("Locale.Part", ["identifier": .string($0)])) })
            }
            type.method("localizedString") { call in
                call.interpreter.warn("there are no names of languages and regions here, so the code is shown")
                return (call.arguments.first?.value ?? .null).asOptional
            }
            type.reading("identifier") { (locale: LocaleValue) in locale.identifier }
            type.reading("languageCode") { (locale: LocaleValue) in Optional(locale.language) }
            type.reading("regionCode") { (locale: LocaleValue) in locale.region }
            type.reading("region") { (locale: LocaleValue) in code(locale.region) }
            type.reading("language") { (locale: LocaleValue) in
                PropertyBag("Locale.Part", ["languageCode": code(locale.language)])
            }
            type.reading("currency") { (locale: LocaleValue) in code(NumberStyle.currency(of: locale)) }
            type.reading("currencyCode") { (locale: LocaleValue) in Optional(NumberStyle.currency(of: locale)) }
        }
        alias("NSLocale", for: "Locale")
        defineBag("Locale.Part")
    }
}
