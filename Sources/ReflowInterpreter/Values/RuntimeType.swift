/// A type as a value.
package indirect enum RuntimeType: Sendable {
    case declared(DeclaredType)
    case native(NativeType)
    case optional(RuntimeType)
    case array(RuntimeType)
    case set(RuntimeType)
    case dictionary(RuntimeType, RuntimeType)
    case tuple([RuntimeType], labels: [Symbol?])
    case function(result: RuntimeType)
    /// A library or declared type with generic arguments, such as `Binding<Bool>`.
    case generic(RuntimeType, [RuntimeType])
    /// A generic parameter, or a type from a module that is not loaded.
    case unresolved(String)

    /// The name as `print` writes it.
    package var name: String {
        switch self {
        case .declared(let type): type.name
        case .native(let type): type.name.text
        case .optional(let wrapped): "Optional<\(wrapped.name)>"
        case .array(let element): "Array<\(element.name)>"
        case .set(let element): "Set<\(element.name)>"
        case .dictionary(let key, let value): "Dictionary<\(key.name), \(value.name)>"
        case .tuple(let elements, _): "(\(elements.map(\.name).joined(separator: ", ")))"
        case .function(let result): "(…) -> \(result.name)"
        case .generic(let base, let arguments): "\(base.name)<\(arguments.map(\.name).joined(separator: ", "))>"
        case .unresolved(let name): name
        }
    }

    /// The type without its generic arguments.
    package var base: RuntimeType { if case .generic(let base, _) = self { base } else { self } }

    /// Unlike names, it tells `Fruit.Kind` from `Car.Kind`.
    func isSame(as other: RuntimeType) -> Bool { name == other.name && declaredKeys == other.declaredKeys }

    private var declaredKeys: [UInt64] {
        switch self {
        case .declared(let type): [type.key]
        case .native, .unresolved: []
        case .optional(let inner), .array(let inner), .set(let inner), .function(let inner): inner.declaredKeys
        case .dictionary(let key, let value): key.declaredKeys + value.declaredKeys
        case .tuple(let elements, _): elements.flatMap(\.declaredKeys)
        case .generic(let base, let arguments): base.declaredKeys + arguments.flatMap(\.declaredKeys)
        }
    }

    var isFunction: Bool { if case .function = self { true } else { false } }
    var isUnresolved: Bool { if case .unresolved = self { true } else { false } }

    /// A module, which stands where a type would in `Swift.max`.
    static func module(_ name: Symbol) -> RuntimeType { .unresolved(modulePrefix + name.text) }

    var moduleName: Symbol? {
        guard case .unresolved(let name) = self, name.hasPrefix(Self.modulePrefix) else { return nil }
        return Symbol(String(name.dropFirst(Self.modulePrefix.count)))
    }

    private static let modulePrefix: String = "module "
}
