import ReflowFiles
import Testing

struct PathTests {
    @Test func findsTheWayBetweenFolders() {
        #expect(Path.relative("/a/b/c.swift", from: "/a/d/e") == "../../b/c.swift")
        #expect(Path.normalized("a/./b/../../../c") == "../c")
        #expect(Path.folder(of: "/a") == "/")
    }
}
