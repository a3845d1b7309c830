import ReflowInterpreter
import Testing

struct TrapTests {
    @Test(arguments: [
        "guard let key = Keychain.read() else { fatalError(\"no key\") }; return key",
        "guard Service.isReady else { die(); return 0 }; return 1",
        "var all: [Int] = []; for item in Store.items { all.append(item) }; return all[0]",
        "let found: Int? = Service.isReady ? 1 : nil; return found!",
    ])
    func aTrapThatAGuessLedToCostsOnlyItsCall(body: String) {
        let script = Script(
            "func die() { preconditionFailure() }\nfunc load() -> Int { \(body) }\n_ = load()\nprint(\"on\")")
        #expect(script.error == nil && script.output == "on\n")
        #expect(
            script.warnings.contains { $0.isReliedOn && $0.message.contains("comes after a guess at main.swift:2") })
    }

    @Test func anAssertionAfterAGuessIsPassedOver() {
        let script = Script(
            "func radius() -> Int { guard Screen.isRound else { assertionFailure(); return 7 }; return 1 }\nprint(radius())"
        )
        #expect(script.output == "7\n" && script.warnings.last?.message.hasSuffix("passed over") == true)
    }

    @Test(arguments: ["Logger.log(\"a\"); fatalError()", "assertionFailure()", "_ = Service.shared; _ = [1][2]"])
    func aTrapThatNoGuessLedToFailsWithItsCalls(body: String) {
        let script = Script(
            "func inner() { \(body) }\nfunc outer() { inner() }\nvar value: Int { outer(); return 1 }\nprint(value)")
        #expect(script.error?.position.line == 1)
        #expect(script.error?.calls.map(\.line) == [2, 3, 4])
    }

    @Test func aCallersGuessDoesNotExcuseABadIndex() {
        let script = Script("func inner() { _ = [1][2] }\nfunc outer() { if Flags.isOn {}; inner() }\nouter()")
        #expect(script.error?.position.line == 1)
    }
}
