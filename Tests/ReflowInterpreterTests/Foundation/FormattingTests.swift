import ReflowInterpreter
import Testing

@Suite struct FormattingTests {
    @Test func absurdFormatOptionsAreClamped() throws {
        let interpreter: Interpreter = Interpreter("")
        #expect(try interpreter.printed("12.5.formatted(.number.precision(.integerLength(Int.min)))") == "12.5")
        #expect(try interpreter.printed("String(format: \"%9999999d %s %n\", 1, 2)") == "1 2 ")
    }

    @Test func aSpecifierWithNoSuchArgumentIsLeftOut() throws {
        #expect(try Interpreter("").printed("String(format: \"%2$@ %\\(Int.min)$d%3$d%1$d%\", 1, \"b\")") == "b 1")
    }
}
