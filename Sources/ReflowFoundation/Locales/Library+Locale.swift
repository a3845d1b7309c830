import Foundation
import ReflowInterpreter

extension Locale: NativeValue {
    package static let typeName: Symbol = "Locale"
}

extension Library {
    mutating func addLocale() {
        bridge(Locale.self, conformances: ["Hashable", "Codable"]) { type in
            type.addInitializers()
            type.addProperties()
            type.addNames()
        }
        alias("NSLocale", for: "Locale")
        addLocaleParts()
    }
}

extension Bridge<Locale> {
    fileprivate mutating func addInitializers() {
        initializer("init(identifier: String); init(localeIdentifier: String)") {
            try Locale(identifier: $0.identifier($0.arguments.first?.label))
        }
        initializer(
            "init(languageCode: Locale.LanguageCode? = nil, script: Locale.Script? = nil, languageRegion: Locale.Region? = nil)"
        ) {
            try Locale(
                languageCode: $0.optional("languageCode"), script: $0.optional("script"),
                languageRegion: $0.optional("languageRegion"))
        }
        staticProperty("current: Locale; autoupdatingCurrent: Locale") { $0.currentLocale }
        staticProperty("preferredLanguages: [String]") { [$0.currentLocale.identifier(.bcp47)] }
        let lists: [(String, @Sendable () -> [String])] = [
            ("availableIdentifiers", { Locale.availableIdentifiers.sorted() }),
            ("commonISOCurrencyCodes", { Locale.commonISOCurrencyCodes }),
            (
                "isoRegionCodes",
                {
                    Locale.Region.isoRegions.map(\.identifier).filter { $0.count == 2 && $0 != "EU" && $0 != "QO" }
                        .sorted()
                }
            ),
        ]
        for (name, list) in lists {
            staticProperty("\(name): [String]" + (name == "isoRegionCodes" ? "; isoCountryCodes: [String]" : "")) {
                interpreter in
                try interpreter.charge(10_000)
                return list()
            }
        }
    }

    fileprivate mutating func addProperties() {
        property("identifier: String") { $0.identifier }
        method("identifier(_ type: Any) -> String") { locale, call in
            let name: Symbol = try call.required()
            return locale.identifier(name == "bcp47" ? .bcp47 : name == "cldr" ? .cldr : .icu)
        }
        property("language: Locale.Language") { $0.language }
        property("region: Locale.Region?") { $0.region }
        property("currency: Locale.Currency?") { $0.currency }
        property("languageCode: String?") { $0.language.languageCode?.identifier }
        property("regionCode: String?") { $0.region?.identifier }
        property("currencyCode: String?") { $0.currency?.identifier }
        property("currencySymbol: String?") { $0.currencySymbol }
        property("decimalSeparator: String?") { $0.decimalSeparator }
        property("groupingSeparator: String?") { $0.groupingSeparator }
        property("quotationBeginDelimiter: String?") { $0.quotationBeginDelimiter }
        property("quotationEndDelimiter: String?") { $0.quotationEndDelimiter }
        property("measurementSystem: Locale.MeasurementSystem") { $0.measurementSystem }
        property("usesMetricSystem: Bool") { $0.measurementSystem != .us }
        property("hourCycle: Locale.HourCycle") { $0.hourCycle }
        property("firstDayOfWeek: Locale.Weekday") { $0.firstDayOfWeek }
        property("calendar: Calendar") { $0.deviceCalendar }
    }

    fileprivate mutating func addNames() {
        let lookups: [(Symbol, @Sendable (Locale, String) -> String?)] = [
            ("forIdentifier", { $0.localizedString(forIdentifier: $1) }),
            ("forLanguageCode", { $0.localizedString(forLanguageCode: $1) }),
            ("forRegionCode", { $0.localizedString(forRegionCode: $1) }),
            ("forScriptCode", { $0.localizedString(forScriptCode: $1) }),
            ("forCurrencyCode", { $0.localizedString(forCurrencyCode: $1) }),
        ]
        for (label, lookUp) in lookups {
            method("localizedString(\(label): String) -> String?") { try lookUp($0, $1.identifier(label)) }
        }
        method("localizedString(for calendar: Calendar.Identifier) -> String?") {
            try $0.localizedString(for: $1.required("for"))
        }
    }
}
