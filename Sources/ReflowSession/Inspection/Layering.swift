import ReflowInterpreter
import ReflowLayout
import ReflowViews

/// A view as the layers that its modifiers wrap around it, innermost first.
struct Layering {
    struct Layer {
        let name: String
        let location: Location
        let offer: ProposedSize
        let frame: Rect
        /// Around all that this layer itself paints; nil where it paints nothing.
        var painted: Rect?
        /// What it does to the picture.
        var effect: String
    }

    /// A modifier as the source has it.
    private struct Written: Sendable {
        private static let inherited: [String] = """
            font foreground bold italic monospaced kerning tracking baselineOffset underline strikethrough text line
            multiline truncation minimumScale allowsTightening tint accentColor imageScale symbolVariant controlSize
            dynamicTypeSize environment disabled labels redacted
            """.split(whereSeparator: \.isWhitespace).map(String.init)

        let name: String
        let arguments: String
        let location: Location

        var effect: String {
            guard name.hasSuffix("Style") || Self.inherited.contains(where: name.hasPrefix) else { return "nothing" }
            let value = arguments.split(whereSeparator: \.isWhitespace).joined(separator: " ")
            return "nothing; hands \(value.isEmpty || value.count > 14 ? "it" : value) inward"
        }
    }

    private(set) var layers: [Layer] = []
    private let shown: NamedSnapshot
    private let index: Int

    init(of index: Int, in shown: NamedSnapshot, of project: Project) {
        self.shown = shown
        self.index = index
        let view = shown.views[index]
        let marks = Picture(shown, in: shown.environment).marks.filter { $0.view == index }
        var core = layer(view.kind, at: view.position, node: view.node)
        if let effect = ownEffect { (core.painted, core.effect) = (core.frame, effect) }
        layers = [core]
        var coats: [Int: Coat] = [:]
        for placed in shown.snapshot.outline.coats where placed.view == index {
            if let number = placed.layer { coats[number] = placed.coat }
        }
        for (number, modifier) in view.modifiers.reversed().enumerated() {
            var layer = layer(modifier.name, at: modifier.position, node: modifier.node)
            if let coat = coats[number] {
                layer.effect = Self.effect(of: coat)
                if coat.isStyle {
                    layer.painted = marks.first { $0.layer == number }?.paintedFrame ?? layer.frame
                }
            } else if modifier.affectsLayout {
                describe(modifier.node, in: &layer)
            } else if modifier.name == "mask" {
                layer.effect = "shows only what the mask covers"
            }
            layers.append(layer)
        }
        let chains = LargeStack.run { Self.writtenModifiers(of: index, in: shown, of: project) }
        for (number, chain) in chains.enumerated() { insertFrameless(among: chain, isOwn: number == 0) }
    }

    /// Each chain of modifiers in the source that the view passes through, innermost first.
    private static func writtenModifiers(of index: Int, in shown: NamedSnapshot, of project: Project) -> [[Written]] {
        guard let site = try? TweakSite(view: index, in: shown, of: project), site.view == index else { return [] }
        return site.chains.map { chain in
            let lines = LineTable(chain.source.text)
            return chain.links.modifiers.map { link in
                let (line, column) = lines.place(of: link.range.lowerBound + 1)
                let arguments = link.arguments.map { ($0.label.map { $0 + ": " } ?? "") + $0.value }
                return Written(
                    name: link.name, arguments: arguments.joined(separator: ", "),
                    location: Location(file: chain.source.file, line: line, column: column))
            }
        }
    }

    /// Modifiers such as `font` leave no trace in the layout tree, so they are taken from the source.
    private mutating func insertFrameless(among chain: [Written], isOwn: Bool) {
        func place(of modifier: Written) -> Int? { layers.dropFirst().lastIndex { $0.location == modifier.location } }
        func placeOfNext(from start: Int) -> Int? { chain[start...].compactMap(place).first }

        var next = isOwn ? 1 : placeOfNext(from: 0) ?? layers.count
        for (number, modifier) in chain.enumerated() {
            if let known = place(of: modifier) {
                next = known + 1
            } else if Vocabulary.knownModifiers.contains(modifier.name) {
                let inner = layers[next - 1]
                layers.insert(
                    Layer(
                        name: modifier.name, location: modifier.location, offer: inner.offer, frame: inner.frame,
                        effect: modifier.effect), at: next)
                next += 1
            } else {
                // One of the app's own stands for all the layers up to the next that is written here.
                next = placeOfNext(from: number) ?? layers.count
            }
        }
    }

    var blocks: [Block] {
        let heading = ["layer", "offered", "answered", "at", "paints"].map { Markup($0, .faint) }
        let rows = layers.enumerated().map { number, layer -> [Markup] in
            let isNew = number == 0 || layers[number - 1].frame.size != layer.frame.size
            let paint: Markup =
                layer.painted.map { "\($0.size.wording, .accent) \(layer.effect)" } ?? Markup(layer.effect, .faint)
            return [
                Markup((number == 0 ? "" : ".") + layer.name, .code), Markup(layer.offer.wording),
                Markup(layer.frame.size.wording, isNew ? .strong : .plain),
                Markup("\(layer.frame.x.points), \(layer.frame.y.points)"), paint,
            ]
        }
        let advice = "Each layer wraps those above it: offers go up this list, and answers come down."
        return [.table([heading] + rows, indent: 2)] + (layers.count > 1 ? [.paragraph(Markup(advice, .faint))] : [])
    }

    var datum: Datum {
        .list(
            layers.map { layer in
                let offer = [layer.offer.width, layer.offer.height].map { $0.map(Datum.number) ?? .null }
                return .record([
                    "name": .text(layer.name), "frame": .frame(layer.frame),
                    "offered": .record(["width": offer[0], "height": offer[1]]),
                    "painted": layer.painted.map(Datum.frame) ?? .null, "effect": .text(layer.effect),
                    "file": .text(layer.location.file), "line": .count(layer.location.line),
                ])
            })
    }

    private func layer(_ name: String, at position: SourcePosition, node: NodeID) -> Layer {
        Layer(
            name: name, location: shown.snapshot.location(of: position),
            offer: shown.snapshot.proposal(of: node) ?? .unspecified, frame: shown.snapshot.frame(of: node),
            effect: "nothing")
    }

    private var ownEffect: String? {
        let view = shown.views[index]
        switch (view.role, view.appearance) {
        case (.text, let look?): return "text in " + look.paint.name
        case (.image, _): return "image " + (view.text ?? "")
        case (.placeholder, _): return "a placeholder"
        case (_, let look?): return look.paint.name + (look.strokeWidth == nil ? "" : " stroke")
        default: return shown.content(of: index).isEmpty ? nil : "its content"
        }
    }

    private func describe(_ node: NodeID, in layer: inout Layer) {
        let children = shown.snapshot.outline.tree.children(of: node)
        switch shown.nodeKind(node) {
        case .background, .overlay, .safeAreaInset:
            let added = shown.views[index..<shown.views[index].end].first {
                children.dropFirst().contains($0.outerNode)
            }
            layer.painted = children.last.map(shown.snapshot.frame)
            layer.effect = (added?.kind ?? "views") + (layer.name == "background" ? ", behind" : ", over")
        case .padding(let insets):
            let sides = [insets.top, insets.leading, insets.bottom, insets.trailing].map(\.points)
            layer.effect =
                "nothing; adds " + (Set(sides).count == 1 ? sides[0] + " all round" : sides.joined(separator: ", "))
        case .offset(let distance): layer.effect = "nothing; moves paint by \(distance.x.points), \(distance.y.points)"
        default: break
        }
    }

    private static func effect(of coat: Coat) -> String {
        switch coat {
        case .behind(let look, _), .content(let look): look.paint.name + ", behind"
        case .over(let look, _): look.paint.name + (look.strokeWidth == nil ? ", over" : " line, over")
        case .clip, .mask: "cuts off what is outside"
        case .effect(.opacity(let opacity)): "fades all inside to \((opacity * 100).wording(decimals: 0))%"
        case .effect(.shadow): "a shadow of all inside"
        case .effect, .colorScheme, .separator: "recolours all inside"
        case .transform: "moves paint, and no frame"
        case .visualEffect: "changes paint, and no frame"
        case .zIndex: "changes the order of painting"
        }
    }
}

extension Coat {
    fileprivate var isStyle: Bool {
        switch self {
        case .behind, .over: true
        default: false
        }
    }
}
