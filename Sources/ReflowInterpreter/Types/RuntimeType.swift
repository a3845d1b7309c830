/// A type, after its names have been looked up.
package enum RuntimeType: Sendable {
    /// It holds its own generic arguments.
    case declared(DeclaredType)
    case native(NativeType)
    indirect case optional(RuntimeType)
    indirect case array(RuntimeType)
    indirect case set(RuntimeType)
    indirect case dictionary(RuntimeType, RuntimeType)
    indirect case tuple([RuntimeType], labels: [Symbol?])
    indirect case function([RuntimeType], result: RuntimeType)
    /// A library type or a protocol with generic arguments, such as `Binding<Bool>`.
    indirect case generic(RuntimeType, [RuntimeType])
    indirect case metatype(RuntimeType)
    indirect case composition([RuntimeType])
    /// A generic parameter, an associated type or `Self`, which each call may bind differently.
    case parameter(GenericParameter)
    /// `Base.Name`, which waits until the base is known.
    indirect case member(RuntimeType, Symbol)
    /// A type from a module that is not loaded.
    indirect case unresolved(String)
    /// What nothing tells, such as the element of `[]`.
    case undetermined

    /// Types that are nested deeper or wider than this count as undetermined, which bounds all work on them.
    private static let sizeLimit: Int = 128

    static let void: RuntimeType = .tuple([], labels: [])

    /// A library type with its generic arguments.
    package init(_ type: NativeType, arguments: [RuntimeType]) {
        self =
            switch (type.name, arguments.count) {
            case (_, 0): .native(type)
            case (.arrayType, 1): .array(arguments[0])
            case (.setType, 1): .set(arguments[0])
            case (.optionalType, 1): .optional(arguments[0])
            case (.dictionaryType, 2): .dictionary(arguments[0], arguments[1])
            default: .generic(.native(type), arguments)
            }
    }

    /// The type without its generic arguments.
    package var base: RuntimeType {
        switch self {
        case .generic(let base, _): base
        case .declared(let type): .declared(type.unspecialized)
        default: self
        }
    }

    /// Its generic arguments, or else the types that it is made of.
    package var parts: [RuntimeType] {
        switch self {
        case .declared(let type): type.bindings.map(\.type)
        case .optional(let part), .array(let part), .set(let part), .metatype(let part), .member(let part, _): [part]
        case .dictionary(let key, let value): [key, value]
        case .tuple(let parts, _), .generic(_, let parts), .composition(let parts): parts
        case .function(let parameters, let result): parameters + [result]
        case .native, .parameter, .unresolved, .undetermined: []
        }
    }

    package var nonOptional: RuntimeType { if case .optional(let wrapped) = self { wrapped } else { self } }

    /// The element of an array or set, or the value of a dictionary.
    package var element: RuntimeType? {
        switch nonOptional {
        case .array(let element), .set(let element), .dictionary(_, let element): element
        default: nil
        }
    }

    /// Whether all of it is known, with no generic parameter left.
    package var isConcrete: Bool { !contains { $0.isDependent || $0.isUndetermined } }

    package var isOptional: Bool { if case .optional = self { true } else { false } }
    var isDependent: Bool {
        switch self {
        case .parameter, .member: true
        default: false
        }
    }
    var isUndetermined: Bool { if case .undetermined = self { true } else { false } }
    var isFunction: Bool { if case .function = self { true } else { false } }
    var isUnresolved: Bool { if case .unresolved = self { true } else { false } }
    var isClass: Bool { if case .declared(let type) = self { type.kind == .classType } else { false } }
    var isOversized: Bool { contains { _ in false } }
    var primitive: TypeName.Primitive? { if case .native(let type) = self { type.primitive } else { nil } }

    /// Whether values of many types can have it: a protocol, or `Any`.
    var isExistential: Bool {
        switch base {
        case .declared(let type): type.kind == .protocolType
        case .native(let type): type.isProtocol
        case .composition: true
        default: false
        }
    }

    /// An oversized type contains anything.
    func contains(where test: (RuntimeType) -> Bool) -> Bool {
        var fuel: Int = Self.sizeLimit
        func visit(_ type: RuntimeType) -> Bool {
            fuel -= 1
            return fuel < 0 || test(type) || type.parts.contains(where: visit)
        }
        return visit(self)
    }

    /// The same kind of type, with each of its parts changed.
    func mapParts(_ change: (RuntimeType) -> RuntimeType) -> RuntimeType {
        switch self {
        case .declared(let type) where !type.bindings.isEmpty:
            .declared(type.specialized(type.bindings.map { GenericBinding($0.name, change($0.type)) }))
        case .optional(let wrapped): .optional(change(wrapped))
        case .array(let element): .array(change(element))
        case .set(let element): .set(change(element))
        case .metatype(let instance): .metatype(change(instance))
        case .member(let base, let name): .member(change(base), name)
        case .dictionary(let key, let value): .dictionary(change(key), change(value))
        case .tuple(let elements, let labels): .tuple(elements.map(change), labels: labels)
        case .generic(let base, let arguments): .generic(base, arguments.map(change))
        case .composition(let parts): .composition(parts.map(change))
        case .function(let parameters, let result): .function(parameters.map(change), result: change(result))
        case .declared, .native, .parameter, .unresolved, .undetermined: self
        }
    }

    /// Whether the two are the same but for their parts.
    func hasSameHead(as other: RuntimeType) -> Bool {
        switch (self, other) {
        case (.declared(let a), .declared(let b)): a.key == b.key
        case (.native(let a), .native(let b)): a.name == b.name
        case (.generic(let a, _), _): a.hasSameHead(as: other.base)
        case (_, .generic(let b, _)): hasSameHead(as: b)
        case (.optional, .optional), (.array, .array), (.set, .set), (.dictionary, .dictionary),
            (.metatype, .metatype), (.composition, .composition), (.undetermined, .undetermined):
            true
        case (.tuple(let a, _), .tuple(let b, _)), (.function(let a, _), .function(let b, _)): a.count == b.count
        case (.parameter(let a), .parameter(let b)): a.name == b.name
        case (.member(_, let a), .member(_, let b)): a == b
        case (.unresolved(let a), .unresolved(let b)): a == b
        default: false
        }
    }

    /// Unlike names, it tells `Fruit.Kind` from `Car.Kind`.
    package func isSame(as other: RuntimeType) -> Bool {
        if case .native(let a) = self, case .native(let b) = other { return a.name == b.name }
        return hasSameHead(as: other) && parts.elementsEqual(other.parts) { $0.isSame(as: $1) }
    }

    /// A module, which stands where a type would in `Swift.max`.
    static func module(_ name: Symbol) -> RuntimeType { .unresolved(modulePrefix + name.text) }

    var moduleName: Symbol? {
        guard case .unresolved(let name) = self, name.hasPrefix(Self.modulePrefix) else { return nil }
        return Symbol(String(name.dropFirst(Self.modulePrefix.count)))
    }

    private static let modulePrefix: String = "module "
}
