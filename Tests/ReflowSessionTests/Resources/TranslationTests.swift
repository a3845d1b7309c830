import ReflowViews
import Testing

@testable import ReflowSession
@testable import TestSupport

/// The words of an app, from its files to the screen.
struct TranslationTests {
    private static func unit(_ value: String) -> String { #"{"stringUnit": {"value": "\#(value)"}}"# }

    private static func plural(_ forms: KeyValuePairs<String, String>) -> String {
        #""variations": {"plural": {"# + forms.map { #""\#($0)": \#(unit($1))"# }.joined(separator: ", ") + "}}"
    }

    private static func catalog(_ entries: KeyValuePairs<String, KeyValuePairs<String, String>>) -> String {
        let strings = entries.map { key, languages in
            #""\#(key)": {"localizations": {"# + languages.map { #""\#($0)": \#($1)"# }.joined(separator: ", ") + "}}"
        }
        return #"{"sourceLanguage": "en", "strings": {"# + strings.joined(separator: ", ") + "}}"
    }

    private func texts(
        _ views: String, _ files: [String: String] = [:], in source: String = "App.swift", after commands: String? = nil
    ) throws -> [String] {
        let scratch = try Scratch(files.merging([source: "#Preview { VStack {\n\(views)\n} }"]) { $1 })
        var session = Session()
        try session.play("load " + scratch.path + (commands.map { "; " + $0 } ?? ""))
        let snapshot = try #require(session.shown?.snapshot)
        #expect(snapshot.warnings.map(\.message) == [])
        return snapshot.views.filter { $0.role == .text }.compactMap(\.text)
    }

    @Test func numbersInATextFollowTheLocale() throws {
        let views =
            #"Text("\(1234567) \(2.5) \(1234.5, specifier: "%.1f")"); Text(verbatim: "\(1234)"); Text(1234.5, format: .number)"#
        #expect(try texts(views) == ["1,234,567 2.500000 1,234.5", "1234", "1,234.5"])
        #expect(try texts(views, after: "locale de") == ["1.234.567 2,500000 1.234,5", "1234", "1.234,5"])
        #expect(try texts(#"Text(0.5, format: .number).environment(\.locale, Locale(identifier: "fr"))"#) == ["0,5"])
    }

    @Test func pluralsFollowTheLanguagesRules() throws {
        let files = [
            "Localizable.xcstrings": Self.catalog([
                "%lld days": [
                    "pl": "{"
                        + Self.plural(["one": "dzień", "few": "%lld few", "many": "%lld many", "other": "%lld other"])
                        + "}",
                    "en": "{" + Self.plural(["zero": "none", "one": "a day", "other": "%lld days"]) + "}",
                ]
            ])
        ]
        let views = #"ForEach([0, 1, 22, 25], id: \.self) { Text("\($0) days") }"#
        #expect(try texts(views, files, after: "locale pl") == ["0 many", "dzień", "22 few", "25 many"])
        #expect(try texts(views, files, after: "locale it") == ["none", "a day", "22 days", "25 days"])
    }

    @Test func eachSubstitutionFollowsItsOwnArgument() throws {
        func substitution(_ number: Int, _ noun: String) -> String {
            #"{"argNum": \#(number), "formatSpecifier": "lld", \#(Self.plural(["one": "%arg \(noun)", "other": "%arg \(noun)s"]))}"#
        }
        let wording =
            #"{"stringUnit": {"value": "%#@b@, %#@a@"}, "substitutions": {"a": \#(substitution(1, "cat")), "b": \#(substitution(2, "dog"))}}"#
        let files = ["Localizable.xcstrings": Self.catalog(["%lld and %lld": ["en": wording]])]
        #expect(try texts(#"Text("\(1) and \(2)")"#, files) == ["2 dogs, 1 cat"])
    }

    @Test func aStringsdictServesAFormatThatIsFilledLater() throws {
        let files = [
            "en.lproj/Localizable.strings": #""left" = "unused"; "hi" = "Hi %@";"#,
            "en.lproj/Localizable.stringsdict": """
            <plist version="1.0"><dict><key>left</key><dict><key>NSStringLocalizedFormatKey</key><string>%@: %#@n@</string>
            <key>n</key><dict><key>one</key><string>one left</string><key>other</key><string>%d left</string></dict></dict></dict></plist>
            """,
        ]
        let views = """
            ForEach([1, 2], id: \\.self) { Text(String(format: NSLocalizedString("left", comment: ""), "Al", $0)) }
            Text(String(format: Bundle.main.localizedString(forKey: "hi", value: nil, table: nil), "Bo"))
            """
        #expect(try texts(views, files) == ["Al: one left", "Al: 2 left", "Hi Bo"])
    }

    @Test(arguments: [
        ("zh_TW", "zh-Hant"), ("zh_CN", "zh-Hans"), ("es_MX", "es-419"), ("en_AU", "en-GB"), ("no", "nb"), ("fi", "en"),
    ])
    func aReaderGetsTheNearestLanguage(_ locale: String, _ language: String) throws {
        let languages = ["zh-Hans", "zh-Hant", "es", "es-419", "en", "en-GB", "nb"]
        let files = Dictionary(
            uniqueKeysWithValues: languages.map { ("\($0).lproj/Localizable.strings", "k = \"\($0)\";") })
        #expect(try texts(#"Text("k")"#, files, after: "locale " + locale) == [language])
    }

    @Test func tablesDefaultsSymbolsAndDevicesAreLookedUp() throws {
        let devices = #"{"variations": {"device": {"ipad": \#(Self.unit("Pad")), "other": \#(Self.unit("Other"))}}}"#
        let files = [
            "Shop.xcstrings": Self.catalog(["buy_now": ["en": Self.unit("Buy")]]),
            "Localizable.xcstrings": Self.catalog([
                "seats": ["en": Self.unit("%(count)lld seats")], "device": ["en": devices],
            ]),
        ]
        let views = """
            Text(LocalizedStringResource("buy_now", table: "Shop")); Text(.Shop.buyNow); Text(.seats(count: 4))
            Text(String(localized: "absent", defaultValue: "\\(2) default")); Text("device")
            """
        #expect(try texts(views, files) == ["Buy", "Buy", "4 seats", "2 default", "Other"])
        #expect(try texts(views, files, after: "device iPad mini").last == "Pad")
    }

    @Test func eachModuleHasItsOwnBundle() throws {
        let files = [
            "Package.swift":
                #"import PackageDescription; let package = Package(name: "P", targets: [.target(name: "A"), .target(name: "B")])"#,
            "Sources/A/A.swift": "", "Sources/A/en.lproj/Localizable.strings": #"k = "A";"#, "Sources/A/a.txt": "first",
            "Sources/B/en.lproj/Localizable.strings": #"k = "B";"#, "Sources/B/a.txt": "second",
        ]
        let views =
            #"Text("k", bundle: .module); Text(try! String(contentsOf: Bundle.module.url(forResource: "a", withExtension: "txt")!))"#
        #expect(try texts(views, files, in: "Sources/B/B.swift") == ["B", "second"])
    }

    @Test func aLanguagesFolderIsABundleAndTheMainOneHasTheInfoList() throws {
        let files = [
            "de.lproj/Localizable.strings": #"k = "Ja";"#,
            "Info.plist": "<plist><dict><key>CFBundleShortVersionString</key><string>2.5</string></dict></plist>",
        ]
        let views = """
            Text(NSLocalizedString("k", bundle: Bundle(path: Bundle.main.path(forResource: "de", ofType: "lproj")!)!, comment: ""))
            Text(Bundle.main.infoDictionary?["CFBundleShortVersionString"] as? String ?? "")
            """
        #expect(try texts(views, files) == ["Ja", "2.5"])
    }

    @Test func wordsAreMarkdownAndArgumentsAreNot() throws {
        let views =
            #"Text("2 \\* 3 &amp; _x_ \("*a*")"); Text("^[\(2) city](inflect: true), ^[\(1) people](inflect: true)"); Text("1. a\n  b")"#
        #expect(try texts(views) == ["2 * 3 & x *a*", "2 cities, 1 person", "1. a\n  b"])
    }
}
