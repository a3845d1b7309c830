import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareScrolling() {
        view("ScrollView", "init(_ axes: Axis.Set = .vertical, showsIndicators _: Bool = true, content: () -> Content)")
        { call in
            let axes: Axes = try call.optional() ?? .vertical
            let content: Function? = call.closure("content")
            return { [$0.scroller(axes, around: try $0.scrolled.build(content).joined())] }
        }

        modifier(
            """
            contentMargins(_ edges: Edge.Set, _ length: CGFloat?,
                for placement: ContentMarginPlacement = .automatic)
            contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic)
            """
        ) { call in
            let edges: Edges = try call.optional() ?? .all
            let margins: Insets = try call.insets()
            if try call.optional("for") == Symbol("scrollIndicators") { return .none }
            return .environment {
                $0.scroll.contentMargins = $0.scroll.contentMargins.replacing(edges, with: margins)
                $0.scroll.marginEdges.formUnion(edges)
            }
        }

        modifier("defaultScrollAnchor(_ anchor: UnitPoint?, for role: ScrollAnchorRole? = nil)") { call in
            let anchor: UnitPoint? = try call.optional()
            let role: Symbol? = try call.optional("for")
            return .environment { (environment: inout ViewEnvironment) in
                if role == nil || role == "initialOffset" { environment.scroll.initialAnchor = anchor }
                if role == nil || role == "alignment" { environment.scroll.alignmentAnchor = anchor }
            }
        }

        inertTypes("PagingScrollTargetBehavior ViewAlignedScrollTargetBehavior")
        modifier("scrollTargetBehavior(_ behavior: some ScrollTargetBehavior)") { call in
            var name: Symbol?
            switch call.value() {
            case .implicit(let chain): name = chain.firstName
            case .native(let box): name = box.typeName
            default: break
            }
            let snapping: ScrollSnapping =
                switch name {
                case "paging", "PagingScrollTargetBehavior": .paging
                case "viewAligned", "ViewAlignedScrollTargetBehavior": .viewAligned
                default: .custom(call.position)
                }
            return .environment { $0.scroll.snapping = snapping }
        }
        modifier("scrollTargetLayout(isEnabled: Bool = true)") { call in
            guard try call.optional("isEnabled") ?? true else { return .none }
            return .each { element, _ in element.marked(.coordinateSpace(ScrollSnapping.layoutSpace)) }
        }

        library.define(ScrollGeometry.typeName, ScrollGeometry.define)
        modifier(
            """
            onScrollGeometryChange(for type: T.Type, of transform: (ScrollGeometry) -> T,
                action: (T, T) -> Void)
            """
        ) { call in
            try .watching(&call) { (observed: ObservedLayout) -> Value? in
                guard let node = observed.scrollView, case .scroll(let state) = observed.engine.arrangement(of: node)
                else { return nil }
                return Value(ScrollGeometry(state: state, containerSize: observed.engine.frame(of: node).size))
            }
        }
    }
}
