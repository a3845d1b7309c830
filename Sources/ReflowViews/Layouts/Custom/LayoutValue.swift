import ReflowInterpreter
import ReflowLayout

/// A built-in layout as a value, such as `HStackLayout()`, or any layout behind `AnyLayout`.
struct LayoutValue: NativeValue {
    static let typeName: Symbol = "AnyLayout"

    enum Kind: Sendable {
        case builtin(NodeKind)
        case declared(Value)
    }

    let typeName: Symbol
    let kind: Kind

    /// Any value that conforms to `Layout` is one.
    static func adapt(_ value: Value, in interpreter: Interpreter) -> LayoutValue? {
        guard let type = value.declaredType, type.conforms(to: "Layout") else { return nil }
        return LayoutValue(typeName: Symbol(type.name), kind: .declared(value))
    }

    var nativeDescription: String { typeName.text }

    func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? LayoutValue, typeName == other.typeName else { return false }
        switch (kind, other.kind) {
        case (.builtin(let mine), .builtin(let theirs)): return mine == theirs
        case (.declared(let mine), .declared(let theirs)): return mine.isSame(as: theirs)
        default: return false
        }
    }

    /// The view that arranges `content`. Its identity comes from the type's name, so behind `AnyLayout` it is kept.
    func view(of content: Function?, at position: SourcePosition) -> Value {
        let view = ViewValue(Site(name: typeName, position: position), typeName: "AnyView") {
            (outer: Scope) in
            let scope: Scope = outer.branch(typeName.key)
            return [try element(around: scope.child(0).build(content), in: scope)]
        }
        return Value(view)
    }

    func element(around children: [Element], in scope: Scope) throws -> Element {
        switch kind {
        case .builtin(let node):
            if case .zStack = node { return scope.view(.layers, node, children) }
            return scope.view(.container, node, children)
        case .declared(let layout):
            var axis: Axis?
            if let type = layout.declaredType,
                scope.interpreter.declares("layoutProperties", on: .type(.declared(type)))
            {
                let properties: Value? = try scope.interpreter.member("layoutProperties", of: .type(.declared(type)))
                axis = properties?.native(LayoutProperties.self)?.stackOrientation
            }
            let keepsCache = scope.interpreter.declares("updateCache", on: layout)
            let placed = DeclaredLayout(
                value: layout, identity: scope.identity, stackAxis: axis, direction: scope.traits.direction,
                keptCache: keepsCache ? scope.branch(layout.declaredType?.key ?? 0).state() : nil)
            return scope.view(.container, nil, [Element(nil, children, mark: .hook(.layout(placed)))])
        }
    }
}
