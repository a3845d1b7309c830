import ReflowSession

/// Where slides are shown, and where the way on is chosen.
protocol SlideShow {
    /// Shows a slide up to its question, and takes a prediction.
    mutating func pose(_ slide: Slide, of talk: inout Talk) -> SlideChoice

    /// Shows a slide with its result. `run` carries out one of its actions.
    mutating func reveal(
        _ slide: Slide, of talk: inout Talk, prediction: String, waits: Bool,
        run: (Action) throws(CommandError) -> Report
    ) throws(CommandError) -> SlideChoice
}

enum SlideChoice: Equatable {
    case next, back, pause, abandon
    case predict(String)
    /// The index of a slide.
    case jump(Int)

    /// Page Up and Page Down are what a presenter's clicker sends.
    init?(_ key: Key) {
        switch key {
        case .enter, .right, .down, .pageDown, .character(" "), .character("n"): self = .next
        case .left, .up, .pageUp, .character("b"), .character("\u{7F}"): self = .back
        case .character("p"), .character(":"), .escape: self = .pause
        case .character("q"), .stop: self = .abandon
        default: return nil
        }
    }

    /// A line that was typed at a question. It steers only where it is nothing else.
    init(reply: String, to slide: Slide) {
        let ways: [String: SlideChoice] = [
            "": .next, "b": .back, "back": .back, "p": .pause, "prompt": .pause, ":": .pause, "q": .abandon,
            "quit": .abandon,
        ]
        let isAnswer = slide.answer.map { $0.verdict(on: reply) != .unclear } == true
        self = (isAnswer ? nil : ways[reply.trimmed.lowercased()]) ?? .predict(reply.trimmed)
    }
}
