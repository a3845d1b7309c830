import ReflowFoundation
import ReflowInterpreter
import Testing

/// What would crash or hang Foundation ends in an error, and what is only approximated warns.
@Suite struct GuardTests {
    private static let endless = "String(repeating: \"a\", count: 60) + \"!\""

    @Test(arguments: [
        "(\(endless)).contains(#/(a+)+$/#)", "(\(endless)).wholeMatch(of: #/(a|aa)+/#)",
        "(\(endless)).contains(#/(a+)+b{100}/#)",
        "(\(endless)).range(of: \"(a+)+$\", options: .regularExpression)",
        "String(repeating: \"a\", count: 9000).replacingOccurrences(of: \"a\", with: String(repeating: \"b\", count: 9000))",
    ])
    func workCountsAgainstTheLimits(_ expression: String) {
        var limits = Limits()
        limits.steps = 500_000
        #expect(Printout(expression, limits: limits).error?.kind == .limit)
    }

    @Test(arguments: [
        "DateInterval(start: .now, duration: -1)", "Duration.seconds(Double.infinity)", "IndexSet(integer: -1)",
        "\"a\".padding(toLength: 3, withPad: \"\", startingAt: 0)", "Data()[0]",
        "try NSRegularExpression(pattern: \"a\").matches(in: \"a\", range: NSRange(location: 0, length: 9))",
        "try JSONSerialization.data(withJSONObject: [Date.now])",
        "{ var parts = URLComponents(); parts.scheme = \"a b\"; return parts }()",
        "try JSONEncoder().encode(Twice())",
    ])
    func whatWouldCrashIsATrap(_ expression: String) {
        let twice =
            "struct Twice: Encodable { func encode(to e: Encoder) throws { try 1.encode(to: e); _ = e.unkeyedContainer() } }"
        #expect(Printout(expression, after: twice).error?.kind == .trap)
    }

    @Test(arguments: [
        ("12.5.formatted(.number.precision(.integerLength(Int.min)))", "out of range"),
        ("Date(timeIntervalSince1970: .nan).formatted()", "out of range"),
        ("String(format: \"%d\", 2.5)", "another number"),
        ("try? Data(contentsOf: URL(string: \"https://example.com\")!)", "network"),
        ("Measurement(value: 3, unit: UnitMass.slugs).formatted()", "symbol"),
        (
            "{ let d = JSONDecoder(); d.keyDecodingStrategy = .custom { $0[0] }; return try d.decode(Int.self, from: Data([49])) }()",
            "strategy"
        ),
    ])
    func aGuessWarns(_ expression: String, _ words: String) {
        #expect(Printout(expression).warnings.contains { $0.contains(words) })
    }

    @Test(arguments: [
        ("Date(timeIntervalSince1970: .nan)", "<description unavailable>"), ("TimeZone(secondsFromGMT: .min)", "nil"),
        ("CGRect(x: .nan, y: 0, width: 1, height: 1).contains(CGPoint.zero)", "false"),
        ("2.formatted(.number.scale(-.infinity))", "2"),
    ])
    func absurdValuesCannotCrash(_ expression: String, _ expected: String) {
        #expect(Printout(expression).text == expected)
    }

    @Test func wrongSpecifiersCannotCrash() {
        #expect(Printout("String(format: \"%9999999d %s %n\", 1, 2)").text == "1 2 ")
        #expect(Printout("String(format: \"%2$@ %3$d%1$d%\", 1, \"b\")").text == "b 1")
    }

    @Test func sourceCannotReadTheHostsFiles() {
        #expect(Printout("try? String(contentsOfFile: \"\(#filePath)\", encoding: .utf8)").text == "nil")
        #expect(Printout("FileManager.default.fileExists(atPath: \"/\")").text == "false")
    }

    @Test func whatSourceWritesItCanReadBack() {
        let writing = "let url = URL.documentsDirectory.appending(path: \"a\"); try Data([1, 2]).write(to: url)"
        #expect(Printout("try Data(contentsOf: url).count", after: writing).text == "2")
    }

    @Test func everyDeclarationParses() {
        let library = Library.withFoundation
        let declarations =
            library.declarations + library.typeNames.flatMap { library.type(named: $0)?.members.declarations ?? [] }
        #expect(declarations.filter { $0.text != $0.name.text && !$0.isWellFormed }.map(\.text) == [])
    }
}
