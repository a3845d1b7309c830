import Foundation
import ReflowInterpreter

typealias DateSymbol = Date.FormatStyle.Symbol

extension Date.FormatStyle.Symbol.Era: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Era",
        ["abbreviated": .abbreviated, "wide": .wide, "narrow": .narrow, "omitted": .omitted])
}

extension Date.FormatStyle.Symbol.Year: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Year", ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "omitted": .omitted])
}

extension Date.FormatStyle.Symbol.Quarter: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Quarter",
        [
            "oneDigit": .oneDigit, "twoDigits": .twoDigits, "abbreviated": .abbreviated, "wide": .wide,
            "narrow": .narrow, "omitted": .omitted,
        ])
}

extension Date.FormatStyle.Symbol.Month: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Month",
        [
            "defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "abbreviated": .abbreviated, "wide": .wide,
            "narrow": .narrow, "omitted": .omitted,
        ])
}

extension Date.FormatStyle.Symbol.Week: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Week",
        ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "weekOfMonth": .weekOfMonth, "omitted": .omitted])
}

extension Date.FormatStyle.Symbol.Day: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Day",
        [
            "defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "ordinalOfDayInMonth": .ordinalOfDayInMonth,
            "omitted": .omitted,
        ])
}

extension Date.FormatStyle.Symbol.DayOfYear: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.DayOfYear",
        ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "threeDigits": .threeDigits, "omitted": .omitted])
}

extension Date.FormatStyle.Symbol.Weekday: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Weekday",
        [
            "abbreviated": .abbreviated, "wide": .wide, "narrow": .narrow, "short": .short, "oneDigit": .oneDigit,
            "twoDigits": .twoDigits, "omitted": .omitted,
        ])
}

extension Date.FormatStyle.Symbol.Hour.AMPMStyle: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Hour.AMPMStyle",
        ["omitted": .omitted, "narrow": .narrow, "abbreviated": .abbreviated, "wide": .wide])
}

extension Date.FormatStyle.Symbol.Hour: Choice {
    package static let choices: Choices<Self> = Choices("Date.FormatStyle.Symbol.Hour", ["omitted": .omitted])
}

extension Date.FormatStyle.Symbol.Minute: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Minute",
        ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "omitted": .omitted])
}

extension Date.FormatStyle.Symbol.Second: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.Second",
        ["defaultDigits": .defaultDigits, "twoDigits": .twoDigits, "omitted": .omitted])
}

extension Date.FormatStyle.Symbol.SecondFraction: Choice {
    package static let choices: Choices<Self> = Choices("Date.FormatStyle.Symbol.SecondFraction", ["omitted": .omitted])
}

extension Date.FormatStyle.Symbol.TimeZone.Width: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.TimeZone.Width", ["short": .short, "long": .long])
}

extension Date.FormatStyle.Symbol.TimeZone: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.Symbol.TimeZone",
        ["exemplarLocation": .exemplarLocation, "genericLocation": .genericLocation, "omitted": .omitted])
}

extension Date.FormatStyle.DateStyle: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.DateStyle",
        ["omitted": .omitted, "numeric": .numeric, "abbreviated": .abbreviated, "long": .long, "complete": .complete])
}

extension Date.FormatStyle.TimeStyle: Choice {
    package static let choices: Choices<Self> = Choices(
        "Date.FormatStyle.TimeStyle",
        ["omitted": .omitted, "shortened": .shortened, "standard": .standard, "complete": .complete])
}

extension FormatStyleCapitalizationContext: Choice {
    package static let choices: Choices<Self> = Choices(
        "FormatStyleCapitalizationContext",
        [
            "unknown": .unknown, "standalone": .standalone, "listItem": .listItem,
            "beginningOfSentence": .beginningOfSentence, "middleOfSentence": .middleOfSentence,
        ])
}
