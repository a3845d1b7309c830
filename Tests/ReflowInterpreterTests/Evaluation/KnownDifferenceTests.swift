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
        (
            "struct A { var n = 0; var next: Int { mutating get { n += 1; return n } } }; var a = A(); _ = a.next; print(a.n)",
            "1", "mutating getter"
        ),
        (
            "@propertyWrapper struct W<T> { var wrappedValue: T }; @propertyWrapper struct One { var wrappedValue: Int { 1 }; init(wrappedValue: Int) {} }; struct A { @W @One var n = 2 }; print(A().n)",
            "1", "second property wrapper"
        ),
        (#"var s = "a"; s.unicodeScalars.append("b"); print(s)"#, "ab", "unicodeScalars"),
        (
            "enum A: Int, Strideable { case a, b; func distance(to o: A) -> Int { o.rawValue - rawValue }; func advanced(by n: Int) -> A { A(rawValue: rawValue + n)! } }; print(Array(A.a ... .b).count)",
            "2", "Array"
        ),
        ("print(AnyHashable(1).base)", "1", "base"),
        ("print(Int128(1) << 64)", "18446744073709551616", "Int128"),
        ("print(MemoryLayout<Int>.size)", "8", "MemoryLayout"),
        ("print([1, 2].withUnsafeBufferPointer { $0.count })", "2", "withUnsafeBufferPointer"),
        ("print([1, 2].difference(from: [1]).count)", "1", "difference"),
    ])
    func eachDifferenceWarns(source: String, compiled: String, word: String) {
        let script = Script(source)
        #expect(script.warnings.contains { $0.message.contains(word) })
        withKnownIssue { #expect(script.output == compiled + "\n") }
    }

    @Test(arguments: [
        ("print(Set([Double.nan, .nan]).count)", "2"),
        ("var n = 0; _ = (1...3).lazy.map { (x: Int) in n += x }.count; print(n)", "0"),
        ("struct A { var n = 0; lazy var v: Int = { n += 1; return 7 }() }; var a = A(); _ = a.v; print(a.n)", "1"),
        (
            "class A {}; class B: A {}; func f(_ a: A) -> Int { 1 }; func f(_ b: B) -> Int { 2 }; print([B() as A].map(f))",
            "[1]"
        ),
    ])
    func aFewGoUnnoticed(source: String, compiled: String) {
        let script = Script(source)
        #expect(script.error == nil)
        withKnownIssue { #expect(script.output == compiled + "\n") }
    }
}
