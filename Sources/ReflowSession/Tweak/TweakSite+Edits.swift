import ReflowViews
import SwiftSyntax

extension TweakSite {
    /// The order in which SwiftUI's containers, frames and offsets take their arguments.
    private static let labelOrder: [String] = [
        "columns", "rows", "minWidth", "idealWidth", "maxWidth", "minHeight", "idealHeight", "maxHeight", "width",
        "height", "x", "y", "horizontal", "vertical", "edge", "alignment", "horizontalSpacing", "verticalSpacing",
        "spacing", "pinnedViews", "content",
    ]

    func edit(for operation: TweakRequest.ChainEdit, in project: Project) throws -> SourceEdit {
        switch operation {
        case .list: return chains[0].source.edit
        case .put(let word): return put(try Self.modifiers(in: word, of: project))
        case .add(let word, let place):
            let (chain, count) = try place.map(position) ?? (chains[0], chains[0].links.modifiers.count)
            return chain.source.adding(
                try Self.modifiers(in: word, of: project).map(\.text), to: chain.links, after: count)
        case .remove(let reference):
            let (chain, index) = try find(reference)
            return chain.source.removing(chain.links.modifiers[index])
        case .move(let reference, let place): return try move(reference, to: place)
        case .argument(let reference, let label, let value):
            try Self.check(value, as: value.text, in: project)
            return try set(label, of: reference, to: value)
        }
    }

    private static func check(_ word: Word, as swift: String, in project: Project) throws(CommandError) {
        do { _ = try project.root(expression: swift) } catch { throw word.error(error.message) }
    }

    private static func modifiers(in word: Word, of project: Project) throws(CommandError) -> [(
        link: ViewChain.Link, text: String
    )] {
        let swift = "view" + word.text.trimmed
        try check(word, as: swift, in: project)
        let source = ParsedSource(file: "", text: swift)
        guard let chain = source.chain(at: Location(file: "", line: 1)), chain.base.name == "view",
            chain.base.call == nil,
            !chain.modifiers.isEmpty, source.tree.statements.first?.offsets == chain.range,
            source.tree.statements.count == 1
        else { throw word.error("not a modifier. Write one such as .padding(8).") }
        return chain.modifiers.map { ($0, source.text(in: $0.range)) }
    }

    private func position(_ place: TweakRequest.ChainPlace) throws(CommandError) -> (chain: Chain, count: Int) {
        let (chain, index) = try find(place.anchor)
        return (chain, index + (place.isAfter ? 1 : 0))
    }

    /// Of several with one name, the one that has the same labels is replaced.
    private func put(_ modifiers: [(link: ViewChain.Link, text: String)]) -> SourceEdit {
        let chain =
            chains.first { chain in modifiers.contains { !chain.links.indices(named: $0.link.name).isEmpty } }
            ?? chains[0]
        var replaced: [Int: String] = [:]
        var added: [String] = []
        for (link, text) in modifiers {
            let namesakes = chain.links.indices(named: link.name).filter { replaced[$0] == nil }
            let labels = Set(link.arguments.compactMap(\.label))
            let closest = namesakes.last {
                !labels.isDisjoint(with: chain.links.modifiers[$0].arguments.compactMap(\.label))
            }
            if let index = closest ?? namesakes.last { replaced[index] = text } else { added.append(text) }
        }
        var edit = chain.source.adding(added, to: chain.links, after: chain.links.modifiers.count)
        for (index, text) in replaced { edit.replace(chain.links.modifiers[index].range, with: text) }
        return edit
    }

    private func move(_ reference: TweakRequest.ModifierName, to place: TweakRequest.ChainPlace) throws(CommandError)
        -> SourceEdit
    {
        let (chain, index) = try find(reference)
        let (goal, count) = try position(place)
        guard goal.source.file == chain.source.file, goal.links.range == chain.links.range else {
            throw place.anchor.word.error("that one is written elsewhere. Use `remove`, and then `add`.")
        }
        // The modifiers trade places, so the line breaks between them stay.
        var order = Array(chain.links.modifiers.indices)
        order.remove(at: index)
        order.insert(index, at: count > index ? count - 1 : count)
        var edit = chain.source.edit
        for (slot, moved) in order.enumerated() where slot != moved {
            edit.replace(chain.links.modifiers[slot].range, with: [.copy(chain.links.modifiers[moved].range)])
        }
        return edit
    }

    private func set(_ label: String, of reference: TweakRequest.ModifierName?, to value: Word) throws(CommandError)
        -> SourceEdit
    {
        var (link, source) = (chains[0].links.base, chains[0].source)
        if let reference {
            let (chain, index) = try find(reference, withLabel: label)
            (link, source) = (chain.links.modifiers[index], chain.source)
        } else if link.argument(label) == nil, let holder = references.last(where: { $0.link.argument(label) != nil }),
            link.call?.trailingClosure == nil || !["alignment", "spacing"].contains(label)
        {
            (link, source) = (holder.link, holder.source)
        }
        guard let call = link.call else { throw value.error("the view is not made by a call, so it has no arguments.") }
        let arguments = Array(call.arguments)
        let written = Int(label) == nil ? "\(label): \(value.text)" : value.text
        var edit = source.edit
        if let position = Int(label), position != arguments.count + 1 {
            guard position > 0, position <= arguments.count else {
                throw value.error("\(link.name) has \(arguments.count.counting("argument")).")
            }
            edit.replace(arguments[position - 1].expression.offsets, with: value.text)
        } else if let known = link.argument(label) {
            edit.replace(known.expression.offsets, with: value.text)
        } else if let later = arguments.first(where: { Self.comes(label, before: $0.label?.text) }) {
            edit.insert(written + ", ", at: later.offsets.lowerBound)
        } else if let last = arguments.last {
            edit.insert(", " + written, at: last.expression.offsets.upperBound)
        } else if let opening = call.leftParen {
            edit.insert(written, at: opening.offsets.upperBound)
        } else {
            edit.insert("(\(written))", at: call.calledExpression.offsets.upperBound)
        }
        return edit
    }

    private static func comes(_ label: String, before other: String?) -> Bool {
        guard let rank = labelOrder.firstIndex(of: label), let otherRank = other.flatMap(labelOrder.firstIndex) else {
            return false
        }
        return rank < otherRank
    }
}
