import ReflowInterpreter
import Testing

/// Programs that print something else when compiled. SupportedSwift.md lists each kind.
@Suite struct KnownDifferenceTests {
    @Test(arguments: [
        ("var log: [Int] = []; class A { deinit { log.append(1) } }; _ = A(); print(log)", "[1]", "deinit"),
        ("class A {}; func f() { weak var a: A?; do { let b = A(); a = b }; print(a == nil) }; f()", "true", "weak"),
        (
            "class A { weak var other: A? }; let a = A(); var b: A? = A(); a.other = b; b = nil; print(a.other == nil)",
            "true", "weak"
        ),
        ("var n = 0; func f() { lazy var a: Int = { n += 1; return n }(); print(n); _ = a }; f()", "0", "lazy"),
        ("func f() { do { struct A { let x = 1 }; print(A().x) }; do { struct A {}; _ = A() } }; f()", "1", "'A'"),
        ("func f() -> Int { 1 }; print(type(of: f))", "() -> Int", "type"),
        ("print(MemoryLayout<Int>.size)", "8", "MemoryLayout"),
        ("print([1, 2].withUnsafeBufferPointer { $0.count })", "2", "withUnsafeBufferPointer"),
        ("print([1, 2].difference(from: [1]).count)", "1", "difference"),
    ])
    func eachDifferenceWarns(source: String, compiled: String, word: String) {
        let script = Script(source)
        #expect(script.warnings.contains { $0.message.contains(word) })
        withKnownIssue { #expect(script.output == compiled + "\n") }
    }
}
