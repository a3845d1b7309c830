import Testing

@testable import ReflowFiles

struct JSONParserTests {
    @Test func readsEachKindOfValue() throws {
        let json: JSON = try #require(
            JSONParser.parse(#" {"a": [1, -2.5e1, true, null,], "b" : {"c": "größe"}, "": {}} "#))
        #expect(json["a"]?.elements.map(\.number) == [1, -25, nil, nil])
        #expect(json["a"]?.elements.map(\.flag) == [nil, nil, true, nil])
        #expect(json["b"]?["c"]?.text == "größe")
        #expect(json.members.map(\.key) == ["a", "b", ""])
    }

    @Test func readsEscapes() {
        #expect(JSONParser.parse(#""\"a\"\n\\ \/ \u00e9 \ud83d\ude42 ß\\""#)?.text == "\"a\"\n\\ / é 🙂 ß\\")
    }

    @Test(arguments: [
        "", "{", "[1 2]", "[,]", #"{"a" 1}"#, #"{"a":}"#, "{a: 1}", #""open"#, #""open\"#, "{} {}", "nil",
    ])
    func refusesWhatIsNotJSON(text: String) {
        #expect(JSONParser.parse(text) == nil)
    }

    @Test func refusesNestingThatWouldOverflowTheStack() {
        let text: String = String(repeating: "[", count: 100_000) + String(repeating: "]", count: 100_000)
        #expect(JSONParser.parse(text) == nil)
    }
}
