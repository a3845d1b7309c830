import ReflowInterpreter

/// The views that another resolved to. It is both a collection and a view.
struct SubviewsCollection: BuiltinView {
    static let typeName: Symbol = "SubviewsCollection"

    let subviews: [Subview]

    init(_ elements: [Element]) { subviews = elements.map { Subview(element: $0) } }

    var nativeDescription: String { "\(subviews.count) subviews" }

    func elements(in scope: Scope) throws -> [Element] { try subviews.flatMap { try $0.elements(in: scope) } }
}
