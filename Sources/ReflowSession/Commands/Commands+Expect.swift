extension Commands {
    static let expect: Command<Session> = Command(
        "expect",
        [
            Parameter.word("WHAT").suggesting { Expectation.all.map(\.name) + ($0.shown?.suggestedNames ?? []) },
            Parameter.word("ARGUMENT").repeated.suggesting { $0.shown?.suggestedNames ?? [] },
        ],
        group: .files, summary: "Check the layout, and fail if it differs",
        help: "Lengths match to a tenth of a point, and a number may follow <, <=, > or >=.\n"
            + (Expectation.all.map(\.usage) + Relation.usages).map { "  expect " + $0 }.joined(separator: "\n"),
        examples: ["expect axis column", "expect frame Photos 132x92", "expect Title above Photos"]
    ) { session, arguments, report in
        let outcome = try session.relate(arguments.words) ?? session.check(arguments.words)
        guard outcome.holds else { throw CommandError("not so: \(outcome.fact).", kind: .expectation) }
        report.say("\("ok", .good)  \(outcome.fact)")
    }
}

extension Session {
    private static let expectationName: Parameter = .choice(Expectation.all.map(\.name), aliases: ["size": "frame"])

    fileprivate func check(_ words: [Word]) throws(CommandError) -> Expectation.Outcome {
        if (try? Self.expectationName.read(words[0])) == nil, shown?.view(calledExactly: words[0].text) != nil {
            throw words[1].error(
                "no such relation. Try above, below, left of, right of, inside, aligned with or same size as.")
        }
        let name = try Self.expectationName.read(words[0]).text
        guard let expectation = Expectation.all.first(where: { $0.name == name }) else {
            throw words[0].error("no such choice.")
        }
        var claim = Claim(
            session: self, shown: try requireShown(), usage: expectation.usage, words: Array(words.dropFirst()))
        return try expectation.check(&claim)
    }

    /// Nil where the words relate no two views.
    fileprivate func relate(_ words: [Word]) throws(CommandError) -> Expectation.Outcome? {
        guard let (relation, first, second) = Relation.stated(in: words) else { return nil }
        let shown = try requireShown()
        let claims = [first, second].map { Claim(session: self, shown: shown, usage: Relation.usages[0], words: $0) }
        // `expect text Look inside now` is about a string, while a view may well be called `text`.
        if (try? Self.expectationName.read(words[0])) != nil {
            let readsSo =
                words[0].text == "text" && shown.texts.contains(words.dropFirst().map(\.text).joined(separator: " "))
            if readsSo || claims.contains(where: { shown.view(calledExactly: $0.rest) == nil }) { return nil }
        }
        return try relation.check(claims[0].view(), claims[1].view(), claims[0])
    }
}
