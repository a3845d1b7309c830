import Testing

@testable import ReflowSession
@testable import TestSupport

struct SmallPackageTests {
    @Test(arguments: [
        (
            "Collections",
            "var s: OrderedSet = [3, 1, 3]; s.append(2); s.remove(1); return (s.elements, s.contains(2), s[1])",
            "([3, 2], true, 2)"
        ),
        ("OrderedCollections", "let s = OrderedSet([2, 1]).union([1, 5]); return s.map { $0 * 2 }", "[4, 2, 10]"),
        (
            "OrderedCollections",
            "var d = OrderedDictionary<Int, Int>(); d[9] = 1; d[2] = 2; d[9] = 3; d[4, default: 6] += 1; d[2] = nil; return (d.keys.elements, d.values.elements, d.map(\\.value))",
            "([9, 4], [3, 7], [3, 7])"
        ),
        ("OrderedCollections", "return OrderedDictionary(grouping: [5, 2, 3], by: { $0 % 2 }).values", "[[5, 3], [2]]"),
        ("Algorithms", "return [1, 2, 4, 5, 7].chunked { $0 + 1 == $1 }.map { Array($0) }", "[[1, 2], [4, 5], [7]]"),
        ("Algorithms", "return [1, 3, 2].chunked(on: { $0 % 2 }).map { ($0, $1.count) }", "[(1, 2), (0, 1)]"),
        (
            "Algorithms", "return (Array([1, 2, 1].uniqued()), [1, 2, 3].chunks(ofCount: 2).map(\\.count))",
            "([1, 2], [2, 1])"
        ),
        ("Algorithms", "return [1, 2, 3].windows(ofCount: 2).map { Array($0) }", "[[1, 2], [2, 3]]"),
        ("Tagged", "let id: Tagged<String, Int> = 4; return (id.rawValue, id == Tagged<String, Int>(4))", "(4, true)"),
        (
            "KeychainAccess",
            #"let k = Keychain(service: "a"); try? k.set("v", key: "k"); return (Keychain(service: "a")["k"]!, Keychain(service: "b").allKeys().count)"#,
            #"("v", 0)"#
        ),
        (
            "KeychainSwift",
            #"let k = KeychainSwift(); k.set(true, forKey: "k"); return (k.getBool("k")!, k.get("x") == nil)"#,
            "(true, true)"
        ),
    ])
    func givesWhatThePackageDocuments(module: String, code: String, expected: String) throws {
        let session = try Session(
            source: "import \(module)\nfunc run() -> Any { \(code) }\n#Preview { Text(verbatim: \"\\(run())\") }")
        #expect(session.words == [expected])
        #expect(session.guesses == [])
    }
}
