import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareLayers() {
        modifier(Self.layerForms(named: "background")) { try Self.layer(&$0, node: NodeKind.background) }
        modifier(Self.layerForms(named: "overlay")) { try Self.layer(&$0, node: NodeKind.overlay) }

        modifier(
            """
            containerBackground(_ style: some ShapeStyle, for container: ContainerBackgroundPlacement)
            containerBackground(for container: ContainerBackgroundPlacement, alignment: Alignment = .center,
                content: () -> V)
            """
        ) { call in
            let placement: Symbol? = try call.drawn("for")
            return try ContainerBackground.effect(for: placement == "widget" ? .widget : .screen, &call)
        }

        modifier("border(_ content: some ShapeStyle, width: CGFloat = 1)") { call in
            let paint: Paint = try call.paint() ?? .label
            let width = max(0, try call.length("width") ?? 1)
            let outline = ShapeOutline.altered(.rectangle(cornerRadius: 0), .inset(width / 2))
            return .drawing(Appearance(outline, paint: paint, strokeWidth: width), isOver: true)
        }

        modifier("hidden(_ hidden: Bool = true)") { call in
            guard try call.optional() ?? true else { return .none }
            // A hidden view keeps its room, but a hidden `Tab` is gone.
            return .whole { content, scope in
                try scope.expandContent(content).filter { $0.trait(TabItem.self)?.content == nil }.map {
                    $0.marked(.hidden)
                }
            }
        }
        modifier("opacity(_ opacity: Double)") { call in
            let opacity = try call.drawnNumber() ?? 1
            let coat = Coat.effect(.opacity(opacity))
            return .each {
                (opacity == 0 ? $0.marked(.hidden) : $0).marked(.modifier(ModifierMark($1.site, coat: coat)))
            }
        }

        modifier("clipped(antialiased _: Bool = false)") { _ in
            .each {
                $0.marked(.clipped).marked(.modifier(ModifierMark($1.site, coat: .clip(.rectangle(cornerRadius: 0)))))
            }
        }
        modifier("mask(_ mask: Mask); mask(alignment: Alignment = .center, _ mask: () -> Mask)") { call in
            let alignment = try call.alignment()
            let mask = call.content(nil) ?? call.value() ?? .void
            return .each { element, scope in
                let stencil = try scope.accessory.expand(mask)
                return scope.modify(
                    element.marked(.clipped).layered(.overlay(alignment), withUnlisted: stencil, mark: .coat(.mask)),
                    nil)
            }
        }
        modifier("clipShape(_ shape: some Shape, style _: FillStyle = FillStyle())") {
            .clipping(to: try $0.shapeOutline() ?? .rectangle(cornerRadius: 0))
        }
        modifier("cornerRadius(_ radius: CGFloat, antialiased _: Bool = true)") {
            .clipping(to: .rectangle(cornerRadius: try $0.length() ?? 0))
        }
    }

    private static func layerForms(named name: String) -> String {
        """
        \(name)(alignment: Alignment = .center, content: () -> V)
        \(name)(_ view: some View, alignment: Alignment = .center)
        \(name)(_ style: S = .background, in shape: some Shape, fillStyle _: FillStyle = FillStyle())
        \(name)(_ style: S = .background, ignoresSafeAreaEdges edges: Edge.Set = .all)
        """
    }

    /// A view, a style in a shape, or a closure; only views take part in layout.
    private static func layer(_ call: inout Call, node: @escaping @Sendable (Alignment) -> NodeKind) throws -> Effect {
        let alignment: Alignment = try call.alignment()
        var content: Value? = call.content()
        if content == nil, let given = call.peek()?.unwrapped, !call.has("in"), !call.has("ignoresSafeAreaEdges"),
            !Paint.isStyle(given, in: call.interpreter)
        {
            content = call.value()?.unwrapped
        }
        guard let content else {
            var isInherited = call.peek() == nil
            if case .implicit(let chain) = call.peek() {
                isInherited = chain.steps.count == 1 && chain.firstName == "background"
            }
            // With no argument at all, it takes its container's shape as well.
            let outline: ShapeOutline = call.arguments.isEmpty ? .container : .rectangle(cornerRadius: 0)
            let paint: Paint = try call.paint() ?? .background
            let edges: Edges = call.has("in") ? [] : try call.drawn("ignoresSafeAreaEdges") ?? .all
            return .drawing(
                Appearance(try call.shapeOutline("in") ?? outline, paint: paint),
                isOver: call.name == "overlay", bleeding: edges, takesBackgroundStyle: isInherited)
        }
        return .each { element, scope in
            let layers: [Element] = try scope.accessory.expand(content)
            guard !layers.isEmpty else { return element }
            return scope.modify(element, node(alignment), others: [layers.joined(in: .zStack(.center))])
        }
    }
}

extension Effect {
    fileprivate static func drawing(
        _ appearance: Appearance, isOver: Bool, bleeding edges: Edges = [], takesBackgroundStyle: Bool = false
    ) -> Effect {
        .each { element, scope in
            var look = appearance.inheriting(scope.environment.style)
            if takesBackgroundStyle { look.paint = scope.backgroundPaint }
            let coat: Coat = isOver ? .over(look, bleeding: edges) : .behind(look, bleeding: edges)
            return element.marked(.modifier(ModifierMark(scope.site, appearance: look, coat: coat)))
        }
    }

    fileprivate static func clipping(to shapeOutline: ShapeOutline) -> Effect {
        .each { element, scope in
            Element(
                around: element.marked(.clipped),
                mark: .modifier(ModifierMark(scope.site, clip: shapeOutline.inheriting(scope.environment.style))))
        }
    }
}
