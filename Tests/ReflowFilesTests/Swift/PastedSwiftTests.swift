import ReflowFiles
import Testing

struct PastedSwiftTests {
    @Test(arguments: [
        ("Text(“Hi”)\u{A0}.bold()\u{200B}", #"Text("Hi") .bold()"#),
        (#"Text("a “b” \(f(“c”)) d") // “e”"#, #"Text("a “b” \(f("c")) d") // “e”"#),
        ("/* “a” /* b */ “c” */ “d”", "/* “a” /* b */ “c” */ \"d\""),
        ("\"\"\"\n“a”\u{A0}\"\n\"\"\" + “”", "\"\"\"\n“a”\u{A0}\"\n\"\"\" + \"\""),
        (##"#"“a" \("# + “b”"##, ##"#"“a" \("# + "b""##),
    ])
    func cleansPastedSwiftOutsideStringsAndComments(pasted: String, clean: String) {
        #expect(PastedSwift.cleaned(pasted) == clean)
    }
}
