import ReflowInterpreter
import Testing

@Suite struct SideEffectTests {
    @Test func clocksAndRandomNumbersRepeat() {
        let outputs: [String] = (0..<2).map { _ in
            Script("print(Date(), UUID(), Int.random(in: 0..<1000), [1, 2, 3].shuffled())").output
        }
        #expect(outputs[0] == outputs[1] && outputs[0].hasPrefix("2025-06-09 09:41:00 +0000"))
    }

    @Test func registeredDefaultsFillOnlyWhatIsUnset() {
        let script = Script(
            """
            let defaults = UserDefaults.standard
            defaults.set(5, forKey: "a")
            defaults.register(defaults: ["a": 1, "b": 2])
            print(defaults.integer(forKey: "a"), defaults.integer(forKey: "b"))
            """)
        #expect(script.output == "5 2\n")
    }
}
