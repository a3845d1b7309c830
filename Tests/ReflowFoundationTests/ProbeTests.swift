import Foundation
import Testing

/// `Scripts/record-probes.py` tells the form of the files, and records the compiler's answers.
@Suite struct ProbeTests {
    @Test(arguments: ["coding", "dates", "idioms", "numbers", "patterns", "strings"])
    func probesPrintWhatTheyPrintWhenCompiled(_ name: String) throws {
        let file = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Probes/\(name).txt")
        let lines = try String(contentsOf: file, encoding: .utf8).components(separatedBy: "\n")
        let declarations = lines.prefix { !$0.hasPrefix("? ") }.joined(separator: "\n")
        for (probe, answer) in zip(lines, lines.dropFirst()) where answer.hasPrefix("= ") {
            let printout = Printout(String(probe.dropFirst(2)), after: declarations)
            let outcome = ([printout.text ?? printout.error?.message ?? ""] + printout.warnings).joined(
                separator: " ⚠ ")
            withKnownIssue {
                if outcome != answer.dropFirst(2) {
                    Issue.record("\(outcome) is not \(answer.dropFirst(2)) in \(probe)")
                }
            } when: {
                probe.hasPrefix("! ")
            }
        }
    }
}
