import Foundation
import ReflowInterpreter
import Testing

@Suite struct MutationFuzzTests {
    private static let extremes: [Substring] = [
        "0", "-1", "Int.max", "Int.min", "Double.nan", "1e308", "nil", "[]", "[:]", "\"\"", "self", "missing", ".zero",
        "{ $0 }", "()", "(0..<0)",
    ]

    /// `REFLOW_FUZZ_ROUNDS` makes the run longer.
    @Test func mutatedProgramsNeverCrashAndReplayAlike() throws {
        let programs: [SourceFile] = try SamplePrograms.all()
        let rounds: Int = ProcessInfo.processInfo.environment["REFLOW_FUZZ_ROUNDS"].flatMap { Int($0) } ?? 80
        var ran: Int = 0
        for seed in 0..<rounds {
            let text: String = mutate(programs[seed % programs.count].text, seed: UInt64(seed))
            let runs: [Script] = [Script(text, limits: .tight), Script(text, limits: .tight)]
            #expect(runs[0].output == runs[1].output && runs[0].error == runs[1].error, "seed \(seed)")
            if let error = runs[0].error { #expect(error.position.line > 0, "seed \(seed)") }
            if !runs[0].output.isEmpty { ran += 1 }
        }
        #expect(ran > rounds / 4, "most mutants should still parse")
    }

    /// Swaps names and numbers for others, which keeps the syntax and breaks the types.
    private func mutate(_ text: String, seed: UInt64) -> String {
        var state: UInt64 = seed
        func pick(_ count: Int) -> Int {
            state = StableHash.mix(state, seed)
            return Int(state % UInt64(count))
        }
        var text: String = text
        for _ in 0...pick(4) {
            let words: [Substring] = text.split { !$0.isLetter && !$0.isNumber }
            let numbers: [Substring] = words.filter { $0.first?.isNumber == true }
            let wantsNumber: Bool = pick(2) == 0
            let target: Substring = wantsNumber ? numbers[pick(numbers.count)] : words[pick(words.count)]
            let replacement: Substring =
                wantsNumber ? Self.extremes[pick(Self.extremes.count)] : words[pick(words.count)]
            text.replaceSubrange(target.startIndex..<target.endIndex, with: replacement)
        }
        return text
    }
}
