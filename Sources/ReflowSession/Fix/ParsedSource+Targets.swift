import ReflowLayout
import SwiftSyntax

/// Edits that give a finger more to hit.
extension ParsedSource {
    private static let wholeArea: String = ".contentShape(.rect)"

    func largerTargets(for chain: ViewChain, of size: Size) -> [Candidate] {
        let roomy = [".frame(minWidth: 44, minHeight: 44)", Self.wholeArea]
        var candidates = addingToLabel(roomy, of: chain).map { Candidate(.largerTarget, $0) }
        candidates += movingRoomIntoLabel(of: chain).map { Candidate(.paddingInLabel, $0) }
        // Padding that is taken back outside moves nothing.
        let lacks = [(".horizontal", size.width), (".vertical", size.height)].filter { $0.1 < TapTargetRule.wantedSide }
            .map { (edges: $0.0, length: Int(((TapTargetRule.wantedSide - $0.1) / 2).rounded(.up))) }
        let gesture = chain.modifiers.firstIndex { $0.name == "onTapGesture" }
        let outside = adding(
            lacks.map { ".padding(\($0.edges), -\($0.length))" }, to: chain, after: (gesture ?? -1) + 1)
        let inside = addingToLabel(lacks.map { ".padding(\($0.edges), \($0.length))" } + [Self.wholeArea], of: chain)
        return candidates + inside.compactMap { $0.merged(with: outside) }.map { Candidate(.reachingTarget, $0) }
    }

    private func addingToLabel(_ modifiers: [String], of chain: ViewChain) -> [SourceEdit] {
        if let gesture = chain.modifiers.firstIndex(where: { $0.name == "onTapGesture" }) {
            return [adding(modifiers, to: chain, after: gesture)]
        }
        guard let label = chain.soleLabel else {
            return grouping(chain.label, with: modifiers) + labeling(chain.base, with: modifiers)
        }
        return [adding(modifiers, to: label, after: label.modifiers.count)]
    }

    /// Room that is kept around a button already can take the taps, and then nothing has to move.
    private func movingRoomIntoLabel(of chain: ViewChain) -> [SourceEdit] {
        let looks = ["buttonStyle", "foregroundColor", "foregroundStyle", "tint"]
        let around = chain.modifiers.drop { looks.contains($0.name) }.prefix {
            $0.name == "padding" || $0.name == "frame"
        }
        guard let label = chain.soleLabel, !around.isEmpty else { return [] }
        var moved: SourceEdit? = adding(
            around.map { text(in: $0.range) } + [Self.wholeArea], to: label, after: label.modifiers.count)
        for link in around { moved = moved?.merged(with: removing(link)) }
        return moved.map { [$0] } ?? []
    }

    /// A button that has only a title gets a label, which can take a frame.
    private func labeling(_ button: ViewChain.Link, with modifiers: [String]) -> [SourceEdit] {
        guard button.name == "Button", let call = button.call, let title = button.argument(nil) else { return [] }
        let symbol = button.argument("systemImage")
        let rest = call.arguments.filter { $0.id != title.id && $0.id != symbol?.id }.map(\.asWritten)
        let view = symbol.map { "Label(\(title.asWritten), \($0.asWritten))" } ?? "Text(\(title.asWritten))"
        let arguments: String = (rest.isEmpty ? "" : "(\(rest.joined(separator: ", ")))")
        let indent = indent(at: button.range.lowerBound)
        let lines = ([view] + modifiers.map { indentUnit + $0 }).map { "\n" + indent + indentUnit + $0 }.joined()
        let action: [SourceEdit.Piece] =
            call.trailingClosure.map { [.text(" "), .copy($0.offsets), .text(" label:")] } ?? []
        var edit = edit
        // The name is copied, so that the button is known to be the same one.
        let name = button.range.lowerBound..<call.calledExpression.offsets.upperBound
        let start: [SourceEdit.Piece] = [.copy(name), .text(arguments)]
        edit.replace(button.range, with: start + action + [.text(" {\(lines)\n\(indent)}")])
        return [edit]
    }

    /// A label of several views, or with a condition, is a row.
    private func grouping(_ label: ClosureExprSyntax?, with modifiers: [String]) -> [SourceEdit] {
        guard let range = label?.statements.offsets, !range.isEmpty else { return [] }
        let indent = indent(at: range.lowerBound)
        var edit = edit
        edit.replace(
            range,
            with: [.text("HStack {\n" + indent + indentUnit)] + copy(range, indentingBy: indentUnit)
                + [.text("\n" + indent + "}" + modifiers.map { "\n" + indent + $0 }.joined())])
        return [edit]
    }
}

extension ViewChain {
    /// The label, if that is one view.
    fileprivate var soleLabel: ViewChain? {
        guard let statements = label?.statements, statements.count == 1,
            let expression = statements.first?.item.as(ExprSyntax.self), !expression.is(IfExprSyntax.self),
            !expression.is(SwitchExprSyntax.self)
        else { return nil }
        return ViewChain(around: expression)
    }

    /// The closure that makes the label of a button, a link or a menu.
    fileprivate var label: ClosureExprSyntax? {
        guard let call = base.call, ["Button", "NavigationLink", "Link", "Menu", "ShareLink"].contains(base.name) else {
            return nil
        }
        if let named = call.additionalTrailingClosures.first(where: { $0.label.text == "label" }) {
            return named.closure
        }
        if let named = base.argument("label") { return named.expression.as(ClosureExprSyntax.self) }
        let hasPurpose = ["action", "destination", "value", "item", "intent"].contains { base.argument($0) != nil }
        return hasPurpose ? call.trailingClosure : nil
    }
}
