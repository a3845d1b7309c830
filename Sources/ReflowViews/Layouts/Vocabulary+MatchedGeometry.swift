import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareMatchedGeometry() {
        modifier(
            """
            matchedGeometryEffect(id: ID, in namespace: Namespace.ID, properties: MatchedGeometryProperties = .frame,
                anchor: UnitPoint = .center, isSource: Bool = true)
            """
        ) { call in
            let key = try call.interpreter.hash(of: .array([call.required("id"), call.required("in")]))
            let properties: [Symbol] =
                try call.optional("properties").map { (one: Symbol) in [one] } ?? call.optional("properties") ?? [
                    "frame"
                ]
            let anchor: UnitPoint = try call.optional("anchor") ?? .center
            let isSource: Bool = try call.optional("isSource") ?? true
            return .each { element, scope in
                // The source's size, and the point of its anchor, as a rectangle that starts there.
                let cell = scope.runtime.sharedCell("matched geometry \(key)") { .null }
                var matched = element
                if isSource {
                    let observer = Observer(.measurement, at: scope.site) { observed in
                        let frame = observed.engine.frame(of: observed.node)
                        observed.interpreter.write(
                            Rect(origin: frame.origin + anchor.point(in: frame.size), size: frame.size).asValue,
                            to: cell)
                    }
                    matched = element.marked(.observer(observer))
                } else if let source = try scope.interpreter.convert(scope.interpreter.read(cell), to: Rect.self) {
                    let takesAll = properties.contains("frame")
                    let frame = MatchedFrame(
                        size: takesAll || properties.contains("size") ? source.size : nil,
                        position: takesAll || properties.contains("position") ? source.origin : nil, anchor: anchor)
                    matched = element.wrapped(in: .matchedFrame(frame))
                }
                return matched.marked(.modifier(ModifierMark(scope.site, matchedGeometry: key)))
            }
        }
    }
}
