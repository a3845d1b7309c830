import Foundation
import ReflowInterpreter

/// A part of a locale that is a code, and that a string literal can stand for.
package protocol LocaleCode: NativeValue, Equatable {
    var identifier: String { get }

    init(_ identifier: String)
}

extension LocaleCode {
    package var nativeDescription: String { identifier }

    package static func adapt(_ value: Value, in interpreter: Interpreter) -> Self? {
        value.asString.map { Self(String($0.prefix(16))) }
    }
}

extension Locale.LanguageCode: LocaleCode {
    package static let typeName: Symbol = "Locale.LanguageCode"
}

extension Locale.Region: LocaleCode {
    package static let typeName: Symbol = "Locale.Region"
}

extension Locale.Script: LocaleCode {
    package static let typeName: Symbol = "Locale.Script"
}

extension Locale.Currency: LocaleCode {
    package static let typeName: Symbol = "Locale.Currency"
}

extension Locale.MeasurementSystem: LocaleCode {
    package static let typeName: Symbol = "Locale.MeasurementSystem"
}

extension Locale.Language: NativeValue {
    package static let typeName: Symbol = "Locale.Language"
}

extension Locale.LanguageDirection: Choice {
    package static let choices: Choices<Self> = Choices(
        "Locale.LanguageDirection",
        [
            "unknown": .unknown, "leftToRight": .leftToRight, "rightToLeft": .rightToLeft, "topToBottom": .topToBottom,
            "bottomToTop": .bottomToTop,
        ])
}

extension Locale.HourCycle: Choice {
    package static let choices: Choices<Self> = Choices(
        "Locale.HourCycle",
        [
            "zeroToEleven": .zeroToEleven, "oneToTwelve": .oneToTwelve, "zeroToTwentyThree": .zeroToTwentyThree,
            "oneToTwentyFour": .oneToTwentyFour,
        ])
}

extension Locale.Weekday: Choice {
    package static let choices: Choices<Self> = Choices(
        "Locale.Weekday",
        [
            "sunday": .sunday, "monday": .monday, "tuesday": .tuesday, "wednesday": .wednesday, "thursday": .thursday,
            "friday": .friday, "saturday": .saturday,
        ])
}

extension Library {
    mutating func addLocaleParts() {
        addCode(
            Locale.LanguageCode.self,
            [
                "english": "en", "german": "de", "french": "fr", "spanish": "es", "italian": "it", "japanese": "ja",
                "chinese": "zh", "korean": "ko", "arabic": "ar", "hebrew": "he", "russian": "ru", "portuguese": "pt",
            ])
        addCode(
            Locale.Region.self,
            [
                "unitedStates": "US", "unitedKingdom": "GB", "germany": "DE", "france": "FR", "japan": "JP",
                "canada": "CA", "australia": "AU", "india": "IN",
            ])
        addCode(Locale.Script.self, ["latin": "Latn", "hanSimplified": "Hans", "hanTraditional": "Hant"])
        addCode(Locale.Currency.self, [:])
        addCode(Locale.MeasurementSystem.self, ["metric": "metric", "us": "ussystem", "uk": "uksystem"])
        define(choices: Locale.LanguageDirection.self)
        define(choices: Locale.HourCycle.self)
        define(choices: Locale.Weekday.self) { $0.property("rawValue: String") { $0.rawValue } }
        bridge(Locale.Language.self, conformances: ["Hashable"]) { type in
            type.initializer("init(identifier: String)") {
                try Locale.Language(identifier: $0.identifier("identifier"))
            }
            type.property("languageCode: Locale.LanguageCode?") { $0.languageCode }
            type.property("script: Locale.Script?") { $0.script }
            type.property("region: Locale.Region?") { $0.region }
            type.property("characterDirection: Locale.LanguageDirection") { $0.characterDirection }
            type.property("minimalIdentifier: String") { $0.minimalIdentifier }
            type.property("maximalIdentifier: String") { $0.maximalIdentifier }
        }
    }

    private mutating func addCode<Code: LocaleCode>(_ code: Code.Type, _ constants: KeyValuePairs<String, String>) {
        bridge(Code.self, conformances: ["Hashable"]) { type in
            type.acceptLiterals()
            type.initializer("init(_ identifier: String)") { try $0.required() as Code }
            type.property("identifier: String") { $0.identifier }
            type.operation("== (left: \(Code.typeName), right: \(Code.typeName)) -> Bool") {
                (left: Code, right: Code) in
                left == right
            }
            for (name, identifier) in constants { type.constant("\(name): \(Code.typeName)", Code(identifier)) }
        }
    }
}
