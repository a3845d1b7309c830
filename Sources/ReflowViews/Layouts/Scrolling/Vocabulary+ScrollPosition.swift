import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareScrollPosition() {
        declareScrollViewReader()
        library.define(ScrollPosition.typeName, ScrollPosition.define)
        modifier(
            """
            scrollPosition(id: Binding<ID?>, anchor: UnitPoint? = nil)
            scrollPosition(_ position: Binding<ScrollPosition>, anchor: UnitPoint? = nil)
            """
        ) { call in
            let isID = call.has("id")
            let binding: BindingValue = try call.required(isID ? "id" : nil)
            let anchor: UnitPoint? = try call.optional("anchor")
            return .whole { content, scope in
                let value = try binding.get(in: scope.interpreter).unwrapped
                var elements = try scope.with { $0.style.marksScrollTargets = true }.expandContent(content)
                guard let first = elements.first, !value.isUnknown else { return elements }
                let link = PositionLink(binding: binding, isID: isID, anchor: anchor, agreed: scope.accessory.state())
                elements[0] = first.marked(.observer(Observer(.measurement, at: scope.site, fire: link.reconcile)))
                return elements
            }
        }
    }

    private mutating func declareScrollViewReader() {
        view("ScrollViewReader", "init(content: (ScrollViewProxy) -> Content)") { call in
            let content = call.closure("content")
            return { (scope: Scope) in
                let request = scope.child(-1).state()
                var elements = try scope.with { $0.style.marksScrollTargets = true }.build(
                    content, [Value(ScrollViewProxy(request: request))])
                guard let position: ScrollPosition = scope.interpreter.read(request).native(),
                    let first = elements.first
                else { return elements }
                // A move can collapse a large title, which moves the view again, so the request stands until it is met.
                let observer = Observer(.measurement, at: scope.site) {
                    if try !$0.scroll(to: position, in: nil) { $0.interpreter.write(.null, to: request) }
                }
                elements[0] = first.marked(.observer(observer))
                return elements
            }
        }
        library.define(ScrollViewProxy.typeName) { type in
            type.method("scrollTo(_ id: ID, anchor: UnitPoint? = nil)") { call in
                let position = ScrollPosition(
                    destination: .view(id: try call.required()), anchor: try call.optional("anchor"))
                call.interpreter.write(position.asValue, to: try call.this(ScrollViewProxy.self).request)
                return .void
            }
        }
    }
}
