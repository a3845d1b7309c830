/// Help pages, made from the commands' declarations.
enum Help {
    static func overview(of signatures: [Signature]) -> [Block] {
        let rows: [[Markup]] = groups(of: signatures).map { group in
            [Markup(group[0].group.rawValue, .strong), Markup.joining(group.map { Markup($0.name, .code) }, with: " ")]
        }
        let advice: String =
            "`help sweep` explains a command, and `help all` gives a line for each. `help HStack` and `help .frame` "
            + "give a layout rule. Plain words work too, such as `landscape` and `count = 5`: see `help words`. "
            + "Separate commands with `;`. To try a view of your own, type or paste its Swift."
        return [.table(rows), .blank, .paragraph(Markup(quotingCode: advice))]
    }

    static func list(of signatures: [Signature]) -> [Block] {
        groups(of: signatures).flatMap { group -> [Block] in
            let rows: [[Markup]] = group.map { signature in
                let name: String = signature.name + String(repeating: " ", count: max(0, 9 - signature.name.count))
                return [Markup(name, .code), Markup(quotingCode: signature.summary)]
            }
            return [.paragraph(Markup(group[0].group.rawValue, .strong)), .table(rows, indent: 2)]
        }
    }

    static func page(for signature: Signature) -> [Block] {
        let paragraphs: [String] = (signature.summary + ". " + signature.help).sourceLines
        let examples: [Block] = signature.examples.map { .verbatim("    \($0, .code)") }
        return [.paragraph(Markup(signature.usage, .strong))]
            + paragraphs.map { .paragraph(Markup(quotingCode: $0), indent: 2) }
            + (examples.isEmpty ? [] : [.blank] + examples)
    }

    private static func groups(of signatures: [Signature]) -> [[Signature]] {
        Signature.Group.allCases.filter { $0 != .plainWords }.map { group in signatures.filter { $0.group == group } }
            .filter { !$0.isEmpty }
    }
}
