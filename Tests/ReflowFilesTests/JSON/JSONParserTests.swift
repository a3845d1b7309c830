import Testing

@testable import ReflowFiles

struct JSONParserTests {
    @Test func readsEachKindOfValue() throws {
        let json: JSON = try #require(
            parse(#" {"a": [1, -2.5e1, true, null,], "b" : {"c": "größe"}, "": {}} "#))
        #expect(json["a"]?.elements.map(\.integer) == [1, nil, nil, nil])
        guard case .number(-25) = json["a"]?.elements[1] else {
            Issue.record("no fraction")
            return
        }
        #expect(json["a"]?.elements.map(\.flag) == [nil, nil, true, nil])
        #expect(json["b"]?["c"]?.text == "größe")
        #expect(json.members.map(\.key) == ["a", "b", ""])
    }

    @Test func readsEscapes() {
        #expect(parse(#""\"a\"\n\\ \/ \u00e9 \ud83d\ude42 ß\\""#)?.text == "\"a\"\n\\ / é 🙂 ß\\")
    }

    @Test(arguments: [
        "", "{", "[1 2]", "[,]", #"{"a" 1}"#, #"{"a":}"#, "{a: 1}", #""open"#, #""open\"#, "{} {}", "nil",
    ])
    func refusesWhatIsNotJSON(text: String) {
        #expect(parse(text) == nil)
    }

    @Test func refusesNestingThatWouldOverflowTheStack() {
        let text: String = String(repeating: "[", count: 100_000) + String(repeating: "]", count: 100_000)
        #expect(parse(text) == nil)
    }

    @Test func saysWhereTheTextGoesWrong() {
        let failure: JSONParser.Failure? = #expect(throws: JSONParser.Failure.self) {
            try JSONParser.parse(Array("[1, 2 3]".utf8))
        }
        #expect(failure?.offset == 6)
    }

    private func parse(_ text: String) -> JSON? { try? JSONParser.parse(Array(text.utf8)) }
}
