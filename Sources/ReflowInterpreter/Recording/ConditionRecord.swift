/// One evaluation of a condition.
package struct ConditionRecord: Sendable {
    package let site: ConditionSite
    /// 1 for true and 0 for false; for a `switch` or a whole `if`, the index of the branch that ran.
    package let outcome: Int
    let first: Value
    let second: Value

    package var result: Bool { outcome != 0 }

    package var operands: [Value] { Array([first, second].prefix(site.operandTexts.count)) }

    /// The condition with its operands, as it held: `availableWidth (132) < threshold (300)`.
    ///
    /// A false comparison is worded by its opposite: `availableWidth (334) >= threshold (300)`.
    package var wording: String {
        switch site.kind {
        case .comparison(let symbol):
            let shown: String = result ? symbol : Self.opposites[symbol] ?? symbol
            return zip(site.operandTexts, operands).map(Self.word).joined(separator: " \(shown) ")
        case .flag: return "\(site.text) (\(result))"
        case .binding, .subject: return Self.word(site.operandTexts.first ?? site.text, first)
        case .choice: return site.text
        }
    }

    private static let opposites: [String: String] = [
        "<": ">=", ">": "<=", "<=": ">", ">=": "<", "==": "!=", "!=": "==", "===": "!==", "!==": "===",
    ]

    private static func word(_ text: String, _ value: Value) -> String {
        let summary: String = value.summary
        return summary == text || Double(text) != nil || text.hasPrefix(".") ? text : "\(text) (\(summary))"
    }
}
