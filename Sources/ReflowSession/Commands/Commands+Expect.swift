extension Commands {
    static let expect: Command<Session> = Command(
        "expect",
        [
            .choice(Expectation.all.map(\.name), aliases: ["size": "frame"]).called("WHAT"),
            Parameter.word("ARGUMENT").repeated.suggesting { $0.shown?.suggestedNames ?? [] },
        ],
        group: .files, summary: "Check the layout, and fail if it differs",
        help: "Lengths match to a tenth of a point, and a number may follow <, <=, > or >=.\n"
            + Expectation.all.map { "  expect " + $0.usage }.joined(separator: "\n"),
        examples: ["expect axis column", "expect frame Photos 132x92", "expect columns 3"]
    ) { session, arguments, report in
        guard let expectation = Expectation.all.first(where: { $0.name == arguments[0].text }) else { return }
        var claim: Claim = Claim(
            session: session, shown: try session.requireShown(), usage: expectation.usage,
            words: Array(arguments.words.dropFirst()))
        let outcome: Expectation.Outcome = try expectation.check(&claim)
        guard outcome.holds else { throw CommandError("not so: \(outcome.fact).", kind: .expectation) }
        report.say("\("ok", .good)  \(outcome.fact)")
    }
}
