import ReflowInterpreter

/// One of the views that another resolved to, as `Group(subviews:)` and `ForEach(subviews:)` hand them out.
struct Subview: BuiltinView {
    static let typeName: Symbol = "Subview"

    let element: Element

    var nativeDescription: String { "Subview \(element.identity.hash)" }

    func isSame(as other: any NativeValue) -> Bool { (other as? Subview)?.element === element }

    /// It counts afresh each time, because source can show one subview many times.
    func elements(in scope: Scope) throws -> [Element] {
        var waiting: [Element] = [element]
        while let next = waiting.popLast() {
            try scope.interpreter.spend(ViewLimits.stepsPerNode)
            waiting += next.children
        }
        return [element]
    }
}
