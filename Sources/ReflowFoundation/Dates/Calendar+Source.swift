import Foundation
import ReflowInterpreter

extension Calendar: NativeValue {
    package static let typeName: Symbol = "Calendar"

    /// Any calculation costs at least this.
    package var bulk: Int { identifier == .gregorian ? 40 : 400 }
}

extension Locale {
    /// The calendar of a device that is set to this locale, in GMT.
    var deviceCalendar: Calendar {
        var calendar: Calendar = calendar
        calendar.locale = self
        calendar.timeZone = .gmt
        return calendar
    }
}

extension Calendar.Identifier: Choice {
    package static let choices: Choices<Self> = Choices(
        "Calendar.Identifier",
        [
            "gregorian": .gregorian, "iso8601": .iso8601, "buddhist": .buddhist, "chinese": .chinese, "coptic": .coptic,
            "ethiopicAmeteMihret": .ethiopicAmeteMihret, "ethiopicAmeteAlem": .ethiopicAmeteAlem, "hebrew": .hebrew,
            "indian": .indian, "islamic": .islamic, "islamicCivil": .islamicCivil, "islamicTabular": .islamicTabular,
            "islamicUmmAlQura": .islamicUmmAlQura, "japanese": .japanese, "persian": .persian,
            "republicOfChina": .republicOfChina,
        ])
}

extension Calendar.MatchingPolicy: Choice {
    package static let choices: Choices<Self> = Choices(
        "Calendar.MatchingPolicy",
        [
            "nextTime": .nextTime, "nextTimePreservingSmallerComponents": .nextTimePreservingSmallerComponents,
            "previousTimePreservingSmallerComponents": .previousTimePreservingSmallerComponents, "strict": .strict,
        ])
}

extension Calendar.RepeatedTimePolicy: Choice {
    package static let choices: Choices<Self> = Choices(
        "Calendar.RepeatedTimePolicy", ["first": .first, "last": .last])
}

extension Calendar.SearchDirection: Choice {
    package static let choices: Choices<Self> = Choices(
        "Calendar.SearchDirection", ["forward": .forward, "backward": .backward])
}
