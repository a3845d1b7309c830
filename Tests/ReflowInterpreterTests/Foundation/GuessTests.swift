import ReflowInterpreter
import Testing

/// What the library only approximates, it says.
@Suite struct GuessTests {
    private static let german: String = "Locale(identifier: \"de_DE\")"

    @Test(arguments: [
        ("\"a1\".replacingOccurrences(of: \"[0-9]\", with: \"\", options: .regularExpression)", ".regularExpression"),
        ("\"é\".range(of: \"e\", options: [.caseInsensitive, .diacriticInsensitive])", ".diacriticInsensitive"),
        ("2.5.formatted(.number.notation(.scientific))", ".notation"),
        ("2.5.formatted(.number.rounded(rule: .up))", ".rounded"),
        ("2.5.formatted(.number.locale(Locale(identifier: \"ar\")))", "not as in ar"),
        ("{ let f = NumberFormatter(); f.numberStyle = .spellOut; return f.string(from: 2) }()", ".spellOut"),
        ("Date().formatted(.dateTime.year().quarter())", ".quarter"),
        ("Date().formatted(.dateTime.month().locale(\(german)))", "not as in de_DE"),
        ("Measurement(value: 3, unit: UnitLength.meters).formatted()", "in meters"),
        ("Locale.current.localizedString(forLanguageCode: \"de\")", "the code is shown"),
        ("Calendar.current.component(.era, from: Date())", ".era"),
        ("Calendar.current.date(byAdding: .nanosecond, value: 1, to: Date())", ".nanosecond"),
        ("Calendar.current.date(from: DateComponents(year: 2025, weekOfYear: 3))", ".weekOfYear"),
        ("CGPoint.zero.applying(.identity)", "transforms"),
        ("[2, 1].sorted(using: .localized)", "sorted(using:)"),
    ])
    func aGuessWarnsAtItsLine(_ expression: String, _ words: String) {
        let script: Script = Script("\n_ = " + expression)
        #expect(script.warnings.map(\.position.line) == [2])
        #expect(script.warnings.first?.message.contains(words) == true)
    }

    @Test(arguments: [
        "2.5.formatted(.number.notation(.automatic).locale(\(german)))",
        "Date().formatted(.dateTime.weekday().hour())",
        "Measurement(value: 3, unit: UnitLength.meters).formatted(.measurement(width: .abbreviated, usage: .asProvided))",
        "{ let f = DateFormatter(); f.locale = \(german); f.dateFormat = \"dd.MM.y\"; return f.string(from: Date()) }()",
    ])
    func whatIsExactDoesNotWarn(_ expression: String) {
        let script: Script = Script("_ = " + expression)
        #expect(script.error == nil)
        #expect(script.warnings == [])
    }
}
