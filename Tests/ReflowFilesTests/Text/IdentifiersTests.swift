import ReflowFiles
import Testing

struct IdentifiersTests {
    @Test func findsTheNamesInALine() {
        #expect("if größe_2 > a.b {".identifiers == ["if", "größe_2", "a", "b"])
    }
}
