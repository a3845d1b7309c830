import ReflowFiles
import ReflowSession

/// The right answer to a question: numbers, or one choice among several.
struct Answer {
    enum Correctness { case right, wrong, unclear }

    /// Nobody works a third of a point out in their head.
    private static let tolerance: Double = 0.7

    private let numbers: [Double]
    /// Each has its spellings, of which the first is shown. The right one comes first.
    private let choices: [[String]]

    /// Reads `answer 100 80`, or `answer "colour|orange" not text both`.
    init(_ words: [Word]) throws(CommandError) {
        let divider = words.firstIndex { $0.text == "not" }
        guard let divider else {
            numbers = words.compactMap { try? $0.parsedNumber() }
            choices = []
            guard numbers.count == words.count else {
                throw CommandError("give numbers, or the choices. For example: answer column not row")
            }
            return
        }
        numbers = []
        let texts = [words[..<divider].map(\.text).joined(separator: " ")] + words[(divider + 1)...].map(\.text)
        choices = texts.map { $0.split(separator: "|").map(\.trimmed) }
        guard choices.count > 1, choices.allSatisfy({ !$0.isEmpty }) else {
            throw CommandError("`not` stands between the right choice and the wrong ones.")
        }
    }

    var wording: String { choices.first?.first ?? numbers.map(\.points).joined(separator: ", ") }

    /// What there is to type. The choices are sorted, so that their order gives nothing away.
    var form: String {
        guard choices.isEmpty else { return choices.compactMap(\.first).sorted().joined(separator: " / ") }
        return numbers.count == 1 ? "a number" : "\(numbers.count) numbers"
    }

    /// For a page that judges predictions itself.
    var datum: Datum {
        .record([
            "wording": .text(wording), "form": .text(form), "numbers": .list(numbers.map(Datum.number)),
            "tolerance": .number(Self.tolerance),
            "choices": .list(choices.compactMap(\.first).sorted().map(Datum.text)),
        ])
    }

    func verdict(on prediction: String) -> Correctness {
        guard choices.isEmpty else { return choice(in: prediction).map { $0 == 0 ? .right : .wrong } ?? .unclear }
        let given = prediction.split { !$0.isNumber && $0 != "." && $0 != "-" }.compactMap { Double($0) }
        guard given.count == numbers.count else { return .unclear }
        return zip(given, numbers).allSatisfy { abs($0 - $1) <= Self.tolerance } ? .right : .wrong
    }

    /// The one choice that the prediction spells, starts to spell or mentions.
    private func choice(in prediction: String) -> Int? {
        let typed = Self.words(of: prediction)
        guard !typed.isEmpty else { return nil }
        let isDenial = typed.split(separator: " ").contains { ["not", "t", "never"].contains($0) }
        let tests: [(String) -> Bool] = [
            { $0 == typed }, { $0.hasPrefix(typed) }, { !isDenial && " \(typed)".includes(" " + $0) },
        ]
        for test in tests {
            let matches = choices.indices.filter { choices[$0].map(Self.words).contains(where: test) }
            if !matches.isEmpty { return matches.count == 1 ? matches[0] : nil }
        }
        return nil
    }

    private static func words(of text: String) -> String {
        text.lowercased().split { !$0.isLetter && !$0.isNumber }.joined(separator: " ")
    }
}
