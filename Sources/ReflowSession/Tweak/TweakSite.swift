import ReflowViews
import SwiftSyntax

/// The source of one view on show: where it is made, and wherever else it gets modifiers.
struct TweakSite {
    struct Chain {
        let source: ParsedSource
        let links: ViewChain
    }

    let view: Int
    /// The view's own comes first, and then those further out.
    let chains: [Chain]

    /// A part of a control stands for the control, and a root that nothing calls for its body.
    init(view start: Int, in shown: NamedSnapshot, of project: Project) throws(CommandError) {
        var sources: [String: ParsedSource] = [:]
        func chain(at place: Location) -> Chain? {
            sources[place.file] =
                sources[place.file] ?? project.text(ofFile: place.file).map { ParsedSource(file: place.file, text: $0) }
            return sources[place.file].flatMap { source in
                source.chain(at: place).map { Chain(source: source, links: $0) }
            }
        }
        var view = start
        while shown.views[view].isImplicit, let parent = shown.views[view].parent { view = parent }
        while shown.views[view].isImplicit
            || shown.views[view].role == .component && chain(at: shown.location(of: view)) == nil,
            case let content = shown.content(of: view), content.count == 1
        {
            view = content[0]
        }
        guard !shown.views[view].isImplicit,
            let own = chain(at: shown.location(of: view)).flatMap({
                $0.making(shown.location(of: view), isAttached: shown.views[view].attachment != .content)
            })
        else {
            throw CommandError(
                "\(shown.name(of: start)) has no expression of its own to take a modifier. `tree` lists the views in it."
            )
        }
        var chains = [own]
        for modifier in shown.views[view].modifiers.reversed() {
            guard let outer = chain(at: shown.snapshot.location(of: modifier.position)),
                !chains.contains(where: { $0.source.file == outer.source.file && $0.links.range == outer.links.range })
            else { continue }
            chains.append(outer)
        }
        (self.view, self.chains) = (view, chains)
    }

    /// Without a number, it is the last of that name in the innermost chain that has one.
    func find(_ reference: TweakRequest.ModifierName, withLabel label: String? = nil) throws(CommandError) -> (
        chain: Chain, index: Int
    ) {
        let all = chains.flatMap { chain in chain.links.indices(named: reference.name).map { (chain: chain, index: $0) }
        }
        if let ordinal = reference.ordinal, ordinal > 0, ordinal <= all.count { return all[ordinal - 1] }
        let labelled = all.filter { label != nil && $0.chain.links.modifiers[$0.index].argument(label) != nil }
        if reference.ordinal == nil, let first = labelled.first ?? all.first {
            return (labelled.isEmpty ? all : labelled).last { $0.chain.links.range == first.chain.links.range } ?? first
        }
        let names = references.map(\.spelling)
        throw reference.word.error(
            "the view has no such modifier. It has \(names.isEmpty ? "none" : names.listed(limit: 10)).")
    }

    /// Every modifier, innermost first, as a command names it.
    var references: [(spelling: String, link: ViewChain.Link, source: ParsedSource)] {
        let links = chains.flatMap { chain in chain.links.modifiers.map { (link: $0, source: chain.source) } }
        return links.enumerated().map { index, item in
            let ordinal = links[...index].count { $0.link.name == item.link.name }
            let isAlone = links.count { $0.link.name == item.link.name } == 1
            return ("." + item.link.name + (isAlone ? "" : "[\(ordinal)]"), item.link, item.source)
        }
    }
}

extension TweakSite.Chain {
    /// The chain that makes the view at a place. `Color.red` in `.background(Color.red)` is placed at the modifier.
    fileprivate func making(_ place: Location, isAttached: Bool) -> Self? {
        let offset = LineTable(source.text).offset(line: place.line, column: place.column)
        guard isAttached, let host = links.modifiers.first(where: { $0.range.contains(offset) }),
            ["background", "overlay", "mask"].contains(host.name)
        else {
            // `flag ? a : b` and `a + b` would need parentheses.
            return links.whole.parent?.is(ExprListSyntax.self) == true && links.base.call == nil ? nil : self
        }
        guard let argument = host.argument(nil)?.expression, argument.firstToken(viewMode: .sourceAccurate)?.text != "."
        else { return nil }
        return Self(source: source, links: ViewChain(around: argument))
    }
}

extension ViewChain {
    func indices(named name: String) -> [Int] { modifiers.indices.filter { modifiers[$0].name == name } }
}
