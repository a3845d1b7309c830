import SwiftSyntax

/// A view as it is written: what makes it, and the modifiers that follow.
package struct ViewChain {
    /// The call that makes the view, or one modifier.
    package struct Link {
        /// Empty for an expression that is neither a name nor a call of one.
        package let name: String
        /// Byte offsets. A modifier's starts at its dot.
        package let range: Range<Int>
        package let startsLine: Bool
        let call: FunctionCallExprSyntax?

        func argument(_ label: String?) -> LabeledExprSyntax? { call?.arguments.first { $0.label?.text == label } }

        /// The arguments in parentheses, as they are written.
        package var arguments: [(label: String?, value: String)] {
            call?.arguments.map { ($0.label?.text, $0.expression.trimmedDescription) } ?? []
        }
    }

    package let base: Link
    /// Innermost first.
    package let modifiers: [Link]
    let whole: ExprSyntax

    /// The longest chain that starts with an expression, or has it as a link.
    init(around part: ExprSyntax) {
        var whole = part
        while let parent = whole.parent {
            if let call = parent.as(FunctionCallExprSyntax.self), call.calledExpression.id == whole.id {
                whole = ExprSyntax(call)
            } else if let member = parent.as(MemberAccessExprSyntax.self), member.base?.id == whole.id {
                whole = ExprSyntax(member)
            } else {
                break
            }
        }
        var modifiers: [Link] = []
        var core = whole
        while let call = core.as(FunctionCallExprSyntax.self),
            let member = call.calledExpression.as(MemberAccessExprSyntax.self), let inner = member.base
        {
            let link = Link(
                name: member.declName.baseName.text, range: member.period.offsets.lowerBound..<call.offsets.upperBound,
                startsLine: member.period.leadingTrivia.contains(where: \.isNewline), call: call)
            modifiers.insert(link, at: 0)
            core = inner
        }
        let call = core.as(FunctionCallExprSyntax.self)
        let name = (call?.calledExpression ?? core).as(DeclReferenceExprSyntax.self)?.baseName.text
        base = Link(name: name ?? "", range: core.offsets, startsLine: false, call: call)
        self.modifiers = modifiers
        self.whole = whole
    }

    package var range: Range<Int> { whole.offsets }

    /// The view with that many of its modifiers.
    package func range(through count: Int) -> Range<Int> {
        range.lowerBound..<(modifiers.prefix(count).last ?? base).range.upperBound
    }
}
