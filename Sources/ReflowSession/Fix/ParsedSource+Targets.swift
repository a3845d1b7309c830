import SwiftSyntax

/// Edits that give a finger more to hit.
extension ParsedSource {
    private static let roomy: [String] = [".frame(minWidth: 44, minHeight: 44)", ".contentShape(.rect)"]

    func largerTargets(for chain: ViewChain) -> [Candidate] {
        if let gesture = chain.modifiers.firstIndex(where: { $0.name == "onTapGesture" }) {
            return [Candidate(.largerTarget, adding(Self.roomy, to: chain, after: gesture))]
        }
        guard let statements = chain.label?.statements, statements.count == 1,
            let expression = statements.first?.item.as(ExprSyntax.self), !expression.is(IfExprSyntax.self)
        else { return grouping(chain.label) + labeling(chain.base) }
        let label = ViewChain(around: expression)
        var candidates = [Candidate(.largerTarget, adding(Self.roomy, to: label, after: label.modifiers.count))]
        // Room that is kept around it already can take the taps, and then nothing has to move.
        let around = chain.modifiers.drop {
            ["buttonStyle", "foregroundColor", "foregroundStyle", "tint"].contains($0.name)
        }
        .prefix { $0.name == "padding" || $0.name == "frame" }
        var moved: SourceEdit? = adding(
            around.map { text(in: $0.range) } + Self.roomy.suffix(1), to: label, after: label.modifiers.count)
        for link in around { moved = moved?.merged(with: removing(link)) }
        if let moved, !around.isEmpty { candidates.append(Candidate(.paddingInLabel, moved)) }
        return candidates
    }

    /// A button that has only a title gets a label, which can take a frame.
    private func labeling(_ button: ViewChain.Link) -> [Candidate] {
        guard button.name == "Button", let call = button.call, let title = button.argument(nil) else { return [] }
        let symbol = button.argument("systemImage")
        let rest = call.arguments.filter { $0.id != title.id && $0.id != symbol?.id }.map(\.asWritten)
        let view = symbol.map { "Label(\(title.asWritten), \($0.asWritten))" } ?? "Text(\(title.asWritten))"
        let arguments: String = (rest.isEmpty ? "" : "(\(rest.joined(separator: ", ")))")
        let indent = indent(at: button.range.lowerBound)
        let lines = ([view] + Self.roomy.map { indentUnit + $0 }).map { "\n" + indent + indentUnit + $0 }.joined()
        let action: [SourceEdit.Piece] =
            call.trailingClosure.map { [.text(" "), .copy($0.offsets), .text(" label:")] } ?? []
        var edit = edit
        // The name is copied, so that the button is known to be the same one.
        let name = button.range.lowerBound..<call.calledExpression.offsets.upperBound
        let start: [SourceEdit.Piece] = [.copy(name), .text(arguments)]
        edit.replace(button.range, with: start + action + [.text(" {\(lines)\n\(indent)}")])
        return [Candidate(.largerTarget, edit)]
    }

    /// A label of several views, or with a condition, is a row.
    private func grouping(_ label: ClosureExprSyntax?) -> [Candidate] {
        guard let range = label?.statements.offsets, !range.isEmpty else { return [] }
        let indent = indent(at: range.lowerBound)
        var edit = edit
        edit.replace(
            range,
            with: [.text("HStack {\n" + indent + indentUnit)] + copy(range, indentingBy: indentUnit)
                + [.text("\n" + indent + "}" + Self.roomy.map { "\n" + indent + $0 }.joined())])
        return [Candidate(.largerTarget, edit)]
    }
}

extension ViewChain {
    /// The closure that makes the label of a button, a link or a menu.
    fileprivate var label: ClosureExprSyntax? {
        guard let call = base.call, ["Button", "NavigationLink", "Link", "Menu", "ShareLink"].contains(base.name) else {
            return nil
        }
        if let named = call.additionalTrailingClosures.first(where: { $0.label.text == "label" }) {
            return named.closure
        }
        if let named = base.argument("label") { return named.expression.as(ClosureExprSyntax.self) }
        let hasPurpose = ["action", "destination", "value", "item"].contains { base.argument($0) != nil }
        return hasPurpose ? call.trailingClosure : nil
    }
}
