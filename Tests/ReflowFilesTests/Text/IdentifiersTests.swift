import ReflowFiles
import Testing

struct PartsTests {
    @Test func splitsAtEachWholeSeparator() {
        #expect("1...20....".parts(separatedBy: "...") == ["1", "20", "."])
        #expect("%arg of %arg".substituting("é", for: "%arg") == "é of é")
    }

    @Test func findsTheNamesInALine() {
        #expect("if größe_2 > a.b {".identifiers == ["if", "größe_2", "a", "b"])
    }
}
