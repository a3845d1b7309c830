import ReflowLayout
import ReflowViews

/// Makes a snapshot's display list, by walking its layout tree in the order in which SwiftUI paints.
struct Painter {
    /// What a node inherits from those around it.
    struct Context {
        var scheme: ColorScheme
        var isMirrored: Bool
        /// What the system's bars leave free. Nil inside a scroll view, where nothing touches them.
        var safeArea: Rect?
        /// What can be seen, in the window; nil where nothing clips.
        var clip: Rect?
        var transform: Transform = .identity
    }

    /// More items than this could not be told apart in any picture.
    static let itemLimit: Int = 5000

    let shown: NamedSnapshot
    let window: Rect
    var palette: Palette
    /// What could not be drawn as the source has it.
    private(set) var gaps: [String] = []
    private let tree: LayoutTree
    /// For each node, outermost first.
    private var coats: [NodeID: [PlacedCoat]] = [:]
    private var views: [NodeID: [Int]] = [:]
    private var keyCounts: [Identity?: Int] = [:]
    private var failedOutlines: Set<String> = []
    private var itemCount: Int = 0

    init(_ shown: NamedSnapshot) {
        self.shown = shown
        window = Rect(origin: .zero, size: shown.snapshot.window.size)
        palette = Palette(shown.snapshot)
        tree = shown.snapshot.outline.tree
        for coat in shown.snapshot.outline.coats.reversed() { coats[coat.node, default: []].append(coat) }
        for index in shown.views.indices { views[shown.views[index].node, default: []].append(index) }
    }

    mutating func paint() -> [DisplayItem] {
        var insets = shown.snapshot.window.safeArea
        insets.bottom = max(insets.bottom, shown.snapshot.window.keyboardHeight)
        let context = Context(
            scheme: shown.snapshot.colorScheme, isMirrored: shown.snapshot.window.traits.direction == .rightToLeft,
            safeArea: window.inset(by: insets))
        return items(of: shown.snapshot.outline.rootNode, in: context)
    }

    mutating func item(_ content: DisplayItem.Content, _ frame: Rect, view: Int?) -> DisplayItem {
        let identity = view.map { shown.views[$0].identity }
        keyCounts[identity, default: 0] += 1
        itemCount += 1
        let key = "k" + String((identity?.hash ?? 0) >> 24, radix: 36) + "-\(keyCounts[identity] ?? 0)"
        return DisplayItem(key: key, view: view, frame: frame, content: content)
    }

    mutating func note(_ gap: String) { if !gaps.contains(gap) { gaps.append(gap) } }

    mutating func path(of shapeOutline: ShapeOutline, in frame: Rect) -> VectorPath {
        shapeOutline.path(in: frame) { deferred, size in
            if !failedOutlines.contains(deferred.name), let drawn = shown.snapshot.shapeOutline(of: deferred, in: size)
            {
                return drawn
            }
            failedOutlines.insert(deferred.name)
            note("the path of \(deferred.name) could not be worked out, so it is drawn as its frame")
            return .rectangle(cornerRadius: 0)
        }
    }

    func isVisible(_ frame: Rect, in context: Context) -> Bool {
        guard (frame.maxX + frame.maxY).isFinite else { return false }
        return context.clip.map { $0.intersection(context.transform.bounds(of: frame)) != nil } ?? true
    }

    /// The frame, spread into the safe area at each of these edges that touches it.
    func bleeding(_ frame: Rect, at edges: Edges, in context: Context) -> Rect {
        guard let safe = context.safeArea, !edges.isEmpty else { return frame }
        func spread(inside gap: Double, outside room: Double) -> Double { gap < 0.5 ? -max(0, room) : 0 }
        let insets = Insets(
            top: spread(inside: frame.minY - safe.minY, outside: frame.minY),
            leading: spread(inside: frame.minX - safe.minX, outside: frame.minX),
            bottom: spread(inside: safe.maxY - frame.maxY, outside: window.maxY - frame.maxY),
            trailing: spread(inside: safe.maxX - frame.maxX, outside: window.maxX - frame.maxX))
        return frame.inset(by: context.isMirrored ? insets.mirrored.only(edges).mirrored : insets.only(edges))
    }

    private mutating func items(of node: NodeID, in context: Context) -> [DisplayItem] {
        guard shown.snapshot.proposal(of: node) != nil else { return [] }
        guard itemCount < Self.itemLimit else {
            note("only the first \(Self.itemLimit) things are drawn")
            return []
        }
        let bounds = (views[node] ?? []).compactMap { boundsItem(of: $0, in: context) }
        return bounds + items(of: node, under: (coats[node] ?? [])[...], in: context)
    }

    private mutating func items(of node: NodeID, under coats: ArraySlice<PlacedCoat>, in outer: Context)
        -> [DisplayItem]
    {
        guard let placed = coats.first else { return uncoatedItems(of: node, in: outer) }
        let frame = shown.snapshot.frame(of: node)
        var context = outer
        func inner() -> [DisplayItem] { items(of: node, under: coats.dropFirst(), in: context) }
        switch placed.coat {
        case .behind(let look, let edges):
            let area = bleeding(frame, at: edges, in: context)
            let fill = layer(look, of: placed, frame: frame, area: area, in: context)
            guard look.detail == .ornament(.sheet) else { return fill + inner() }
            return fill + clipping(node, under: coats, to: look.shapeOutline, in: area, context)
        case .over(let look, let edges):
            return inner()
                + layer(look, of: placed, frame: frame, area: bleeding(frame, at: edges, in: context), in: context)
        case .content(let look): return inner() + leaf(look, at: node, view: placed.view, in: context)
        case .clip(let shapeOutline): return clipping(node, under: coats, to: shapeOutline, in: frame, context)
        case .mask:
            let children = tree.children(of: node)
            let stencil = items(of: children[1], in: context)
            return group(.mask(stencil), items(of: children[0], in: context), for: placed)
        case .effect(.opacity(let opacity)) where opacity <= 0: return []
        case .effect(let effect): return group(.effect(resolve(effect, in: context.scheme)), inner(), for: placed)
        case .transform(let own, let anchor):
            let transform = own.about(anchor, of: frame)
            context.transform = transform.followed(by: context.transform)
            return group(.transform(transform), inner(), for: placed)
        case .visualEffect(let effect):
            let added = shown.snapshot.coats(of: effect, on: node)
            if added == nil { note("a visualEffect could not be worked out, and is left out") }
            let own = (added ?? []).map { coat in
                var copy = placed
                copy.coat = coat
                return copy
            }
            return items(of: node, under: (own + coats.dropFirst())[...], in: context)
        case .zIndex: return inner()
        case .colorScheme(let scheme):
            context.scheme = scheme
            return inner()
        case .separator(let ends):
            let row = frame.inset(by: ends)
            var line = Rect(x: row.x, y: row.maxY - 1, width: row.width, height: 1)
            // It starts where the row's words do.
            if let words = firstText(in: node).map(shown.snapshot.frame) {
                if !context.isMirrored { line.x = min(max(frame.x, words.x), row.maxX) }
                line.width = max(0, (context.isMirrored ? min(frame.maxX, words.maxX) : row.maxX) - line.x)
            }
            return inner()
                + shape(Appearance(paint: Paint.separator.fading(by: 0.45)), in: line, view: placed.view, context)
        }
    }

    private mutating func uncoatedItems(of node: NodeID, in outer: Context) -> [DisplayItem] {
        var (context, children) = (outer, tree.children(of: node))
        let frame = shown.snapshot.frame(of: node)
        let owner = views[node]?.last
        var own = owner.map { content(of: $0, in: context) } ?? []
        switch tree[node] {
        case .background: children = Array(children.dropFirst() + children.prefix(1))
        case .layoutDirection(let direction): context.isMirrored = direction == .rightToLeft
        case .minimumSafeArea:
            context.safeArea = children.first.flatMap { context.safeArea?.intersection(shown.snapshot.frame(of: $0)) }
        case .safeAreaInset(let inset) where children.count == 2:
            context.safeArea = context.safeArea.map { room(in: $0, beside: children[1], at: inset.edge, context) }
            return own + items(of: children[0], in: context) + items(of: children[1], in: outer)
        case .scrollView:
            // A scroll view that touches the safe area shows its content under it.
            let area = bleeding(frame, at: .all, in: context)
            context.safeArea = nil
            context.clip = narrowing(context, to: area)
            let content = children.flatMap { items(of: $0, in: context) }
            let clip = DisplayItem.Grouping.clip(.rectangle(cornerRadius: 0), VectorPath(area, radii: []))
            return own + (content.isEmpty ? [] : [item(.group(clip, content), area, view: owner)])
        case let kind where !kind.isModifier && children.count > 1:
            var pinsViews = false
            if case .stack(let stack) = kind { pinsViews = !stack.pinnedViews.isEmpty }
            if case .lazyGrid(let grid) = kind { pinsViews = !grid.pinnedViews.isEmpty }
            let depths = children.map { depth(of: $0, raisingHeaders: pinsViews) }
            children = children.indices.sorted { (depths[$0], $0) < (depths[$1], $1) }.map { children[$0] }
        default: break
        }
        for child in children { own += items(of: child, in: context) }
        return own
    }

    private func firstText(in node: NodeID) -> NodeID? {
        guard shown.snapshot.proposal(of: node) != nil else { return nil }
        if case .text = tree[node] { return node }
        return tree.children(of: node).prefix(tree[node].isModifier ? 1 : .max).lazy.compactMap(firstText).first
    }

    /// The outermost `zIndex` in a chain of modifiers. Pinned headers and footers lie over the rows.
    private func depth(of start: NodeID, raisingHeaders: Bool) -> Double {
        var node = start
        while true {
            for placed in coats[node] ?? [] { if case .zIndex(let depth) = placed.coat { return depth } }
            let kind = tree[node]
            if raisingHeaders, kind == .trait(.sectionHeader) || kind == .trait(.sectionFooter) { return 1 }
            guard kind.isModifier, let inner = tree.children(of: node).first else { return 0 }
            node = inner
        }
    }

    private func room(in safe: Rect, beside bar: NodeID, at edge: Edges, _ context: Context) -> Rect {
        let bar = shown.snapshot.frame(of: bar)
        let depths = Insets(
            top: bar.maxY - safe.minY, leading: bar.maxX - safe.minX, bottom: safe.maxY - bar.minY,
            trailing: safe.maxX - bar.minX)
        let inner = safe.inset(by: context.isMirrored ? depths.mirrored.only(edge).mirrored : depths.only(edge))
        return inner.intersection(safe) ?? safe
    }

    private func narrowing(_ context: Context, to frame: Rect) -> Rect {
        let area = context.transform.bounds(of: frame)
        return context.clip.map { $0.intersection(area) ?? .zero } ?? area
    }

    private mutating func clipping(
        _ node: NodeID, under coats: ArraySlice<PlacedCoat>, to shapeOutline: ShapeOutline, in frame: Rect,
        _ outer: Context
    ) -> [DisplayItem] {
        guard let placed = coats.first, isVisible(frame, in: outer) else { return [] }
        var context = outer
        context.clip = narrowing(context, to: frame)
        let content = items(of: node, under: coats.dropFirst(), in: context)
        return group(.clip(shapeOutline, path(of: shapeOutline, in: frame)), content, for: placed)
    }

    private mutating func group(_ grouping: DisplayItem.Grouping, _ content: [DisplayItem], for placed: PlacedCoat)
        -> [DisplayItem]
    {
        group(grouping, content, view: placed.view, layer: placed.layer)
    }

    mutating func group(_ grouping: DisplayItem.Grouping, _ content: [DisplayItem], view: Int?, layer: Int? = nil)
        -> [DisplayItem]
    {
        guard var extent = content.extent else { return content }
        switch grouping {
        case .effect(.opacity(1...)), .effect(.blur(...0)), .effect(.saturation(1)), .transform(.identity):
            return content
        case .clip(_, let path): extent = path.bounds
        case .transform(let transform): extent = transform.bounds(of: extent)
        case .effect(.blur(let radius)): extent = extent.inset(by: Insets(.all, -3 * radius))
        case .effect(.shadow(_, let radius, let offset)):
            extent = extent.union(extent.offset(by: offset).inset(by: Insets(.all, -3 * max(0, radius))))
        default: break
        }
        var whole = item(.group(grouping, content), extent, view: view)
        whole.layer = layer
        return [whole]
    }

    mutating func resolve(_ effect: PaintEffect, in scheme: ColorScheme) -> PaintEffect {
        switch effect {
        case .shadow(let paint, let radius, let offset):
            .shadow(palette.resolve(paint, in: scheme), radius: radius, offset: offset)
        case .multiply(let paint): .multiply(palette.resolve(paint, in: scheme))
        default: effect
        }
    }
}
