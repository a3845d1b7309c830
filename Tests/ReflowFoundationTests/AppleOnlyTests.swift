import Testing

/// What Foundation lacks on Linux, so that no compiler here can answer. The values follow Apple's documentation.
@Suite struct AppleOnlyTests {
    @Test(arguments: [
        ("Measurement(value: 5, unit: UnitLength.kilometers).formatted()", "3.1 mi"),
        (
            "Measurement(value: 5, unit: UnitLength.kilometers).formatted(.measurement(width: .wide, usage: .asProvided))",
            "5 kilometers"
        ),
        ("Measurement(value: 20, unit: UnitTemperature.celsius).formatted()", "68°F"),
        ("(Date.now - 7200).formatted(.relative(presentation: .numeric))", "2 hours ago"),
        ("(Date.now - 86400).formatted(.relative(presentation: .named))", "yesterday"),
        ("RelativeDateTimeFormatter().localizedString(for: .now + 259_200, relativeTo: .now)", "in 3 days"),
        ("DateComponentsFormatter().string(from: 3725)!", "1:02:05"),
        (
            "{ let f = DateComponentsFormatter(); f.unitsStyle = .full; return f.string(from: 3660)! }()",
            "1 hour, 1 minute"
        ),
        ("{ let f = DateComponentsFormatter(); f.unitsStyle = .abbreviated; return f.string(from: 3660)! }()", "1h 1m"),
        ("ListFormatter.localizedString(byJoining: [\"a\", \"b\", \"c\"])", "a, b, and c"),
        ("CGPoint(x: 1, y: 2).applying(CGAffineTransform(translationX: 3, y: 0).scaledBy(x: 2, y: 2))", "(5.0, 4.0)"),
        ("String(try AttributedString(markdown: \"# A\\n\\n**b** [c](d:e)\").characters)", "Ab c"),
        (
            "try AttributedString(markdown: \"# *a*\\n b\", options: .init(interpretedSyntax: .inlineOnlyPreservingWhitespace)).characters.count",
            "6"
        ),
        (
            "try AttributedString(markdown: \"a **b**\").runs.map { $0.inlinePresentationIntent == .stronglyEmphasized }",
            "[false, true]"
        ),
        ("String(localized: \"\\(1234) of \\(\"a\") at 5%\")", "1,234 of a at 5%"),
    ])
    func printsAsOnAPhone(_ expression: String, _ expected: String) {
        let printout = Printout(expression)
        #expect(printout.text == expected)
        #expect(printout.warnings == [])
    }
}
