import ReflowViews

extension Commands {
    private static let longestWait: Double = 365 * 86_400
    private static let timeUnits: KeyValuePairs<String, Double> = [
        "ms": 0.001, "seconds": 1, "second": 1, "sec": 1, "s": 1, "min": 60,
    ]

    static let wait: Command<Session> = Command(
        "wait", [.text("SECONDS").optional], group: .state, summary: "Move the virtual clock, and run what falls due",
        help: "Tasks, timers and delayed work run on a clock that stands still between commands. "
            + "Without a time, it only lists what is waiting.",
        examples: ["wait 0.5", "wait 300ms"]
    ) { session, arguments, report in
        _ = try session.requireShown()
        if let word = arguments.optional(0) {
            let seconds: Double = try seconds(in: word)
            let isIdle: Bool = !session.state.stage.waits.contains { $0.isDue(within: seconds) }
            try session.state.stage.wait(seconds: seconds)
            try session.settle(&report, saving: .state(arguments.command), tellsWaits: false)
            if report.change?.isEmpty == true {
                report.say("Nothing moved: \(isIdle ? "nothing fell due." : "what ran changed no frame.")")
            }
        }
        session.listWaits(&report)
    }

    private static func seconds(in word: Word) throws(CommandError) -> Double {
        var number: Word = word
        let unit = timeUnits.first { word.text.lowercased().hasSuffix($0.key) }
        number.text = word.text.dropLast(unit?.key.count ?? 0).trimmed
        guard number.text.contains(where: \.isNumber) else {
            throw word.error("not a time. Write one such as 0.5 or 300ms.")
        }
        let seconds: Double = try number.parsedNumber() * (unit?.value ?? 1)
        guard seconds >= 0 else { throw word.error("the clock only moves on. `undo` takes a wait back.") }
        guard seconds <= longestWait else { throw word.error("out of range. A wait lasts a year at most.") }
        return seconds
    }
}
