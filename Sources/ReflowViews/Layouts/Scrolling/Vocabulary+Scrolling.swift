import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareScrolling() {
        view("ScrollView") { call in
            let axes: Axes = try call.optional() ?? .vertical
            let content: Function? = call.closure("content")
            return { [$0.scroller(axes, around: try $0.scrolled.build(content).joined())] }
        }

        view("ScrollViewReader") { call in
            let content: Function? = call.closure("content")
            return { try $0.build(content, [Value(ScrollViewProxy())]) }
        }
        library.define(ScrollViewProxy.typeName) { type in
            type.method("scrollTo") { call in
                call.interpreter.warn("scrollTo does not move the scroll view; use the scroll command")
                return .void
            }
        }

        modifier("contentMargins") { call in
            let edges: Edges = try call.optional() ?? .all
            let margins: Insets = try call.insets()
            if try call.optional("for") == Symbol("scrollIndicators") { return .none }
            return .environment {
                $0.scroll.contentMargins = $0.scroll.contentMargins.replacing(edges, with: margins)
                $0.scroll.marginEdges.formUnion(edges)
            }
        }

        modifier("defaultScrollAnchor") { call in
            let anchor: UnitPoint? = try call.optional()
            let role: Symbol? = try call.optional("for")
            return .environment { (environment: inout Environment) in
                if role == nil || role == "initialOffset" { environment.scroll.initialAnchor = anchor }
                if role == nil || role == "alignment" { environment.scroll.alignmentAnchor = anchor }
            }
        }

        library.define(ScrollGeometry.typeName, ScrollGeometry.define)
        modifier("onScrollGeometryChange") { call in
            try .watching(&call) { (sighting: Sighting) -> Value? in
                var waiting: [NodeID] = [sighting.node]
                while let node = waiting.popLast() {
                    if case .scroll(let state) = sighting.engine.arrangement(of: node) {
                        return Value(ScrollGeometry(state: state, containerSize: sighting.engine.frame(of: node).size))
                    }
                    waiting += sighting.outline.tree.children(of: node).reversed().filter(sighting.engine.isPlaced)
                }
                return nil
            }
        }
    }
}
