import ReflowViews

extension Help {
    static func topics(in session: Session) -> [String] {
        session.signatures.map(\.name) + ["all", "words"] + LayoutRule.all.flatMap(\.names)
    }

    /// `grid` is the command, while `Grid` is the view.
    static func page(on word: Word, in session: Session) throws(CommandError) -> [Block] {
        let signatures = session.signatures
        let rule = LayoutRule.named(word.text)
        if let rule, word.text.first?.isLowercase == false { return rule.blocks }
        if word.text.folded == "all" { return list(of: signatures) }
        if word.text.folded == "words" { return plainWords(among: signatures) }
        let meant = Alias.expanding(word.text)
        if let signature = signatures.first(where: { $0.name == CommandText.name(of: meant ?? word.text) }) {
            let note: [Block] =
                meant.map { [.paragraph("\(typed: word.text) stands for \(typed: $0)."), .blank] } ?? []
            return note + page(for: signature)
        }
        if let blocks = rule?.blocks ?? remark(onSwiftName: word.text) { return blocks }
        throw word.unknown(
            "command, view or modifier", among: topics(in: session), otherwise: "`help` lists the commands.")
    }

    private static func plainWords(among signatures: [Signature]) -> [Block] {
        let aliases: [[Markup]] = Alias.all.map {
            [Markup($0.words.joined(separator: " "), .code), Markup($0.command)]
        }
        let commands: [[Markup]] = signatures.filter { $0.group == .plainWords }.map {
            [Markup($0.name, .code), Markup(quotingCode: $0.summary)]
        }
        return [.table(aliases + [[Markup("NAME = VALUE", .code), "set NAME VALUE"]] + commands)]
    }

    /// For a name that reflow knows, and has no rule for.
    private static func remark(onSwiftName text: String) -> [Block]? {
        let name = LayoutRule.bareName(text)
        let known = Vocabulary.swiftUI
        if known.inertModifierNames.contains(name) {
            return [.paragraph("\("." + name, .code) leaves every frame as it is.")]
        }
        if known.modifierNames.contains(name) {
            let way = "tweak VIEW .\(name)(…)"
            return [
                .paragraph("No rule is written for \("." + name, .code). \(typed: way) shows what it does to a view.")
            ]
        }
        if known.wrapperNames.contains(name) {
            return [
                .paragraph(
                    "\("@" + name, .code) has no size of its own. \(typed: "state") lists the properties on show.")
            ]
        }
        guard known.viewNames.contains(name) else { return nil }
        return [
            .paragraph(
                "No rule is written for \(name, .code). Type one, and \(typed: "measure " + name) gives the sizes that it takes."
            )
        ]
    }
}
