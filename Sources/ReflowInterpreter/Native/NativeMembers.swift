/// The members of a library type, as its definition declares them.
///
/// A static method `literal` makes the type from a literal that meets it. `callAsFunction` is a method of that name. A wrapper has `wrappedValue` and `projectedValue` properties.
package struct NativeMembers: Sendable {
    /// Receives the new value. A mutating setter assigns to `call.receiver`.
    package typealias Setter = @Sendable (inout Call, Value) throws -> Void
    /// Gives nil to decline.
    package typealias Hook = @Sendable (inout Call) throws -> Value?

    struct Accessor: Sendable {
        let get: NativeFunction
        let set: Setter?
        /// Whether setting changes the value itself, so that it has to be stored back.
        let isMutating: Bool
    }

    struct Method: Sendable {
        let body: NativeFunction
        let isMutating: Bool
        /// Whether optional arguments arrive still wrapped.
        var keepsOptionals: Bool = false
    }

    /// Instance members and static members, by name.
    struct Side: Sendable {
        var properties: SymbolTable<Accessor> = SymbolTable()
        var methods: SymbolTable<[Method]> = SymbolTable()
        var fallback: Hook?

        mutating func add(_ method: Method, named name: Symbol) { methods[name] = [method] + (methods[name] ?? []) }
    }

    var instance: Side = Side()
    var statics: Side = Side()
    private(set) var subscripts: [Accessor] = []
    private(set) var dynamic: Accessor?
    private(set) var sequence: (@Sendable (inout Call) throws -> [Value])?

    /// Several may be given. One that throws `Call.Mismatch` passes the call to the one before.
    package mutating func initializer(_ body: @escaping NativeFunction) { staticMethod("init", body) }

    package mutating func constant(_ name: Symbol, _ value: some ValueConvertible) {
        let value: Value = value.asValue
        staticProperty(name) { _ in value }
    }

    package mutating func staticProperty(_ name: Symbol, _ get: @escaping NativeFunction) {
        statics.properties[name] = Accessor(get: get, set: nil, isMutating: false)
    }

    package mutating func staticMethod(_ name: Symbol, _ body: @escaping NativeFunction) {
        statics.add(Method(body: body, isMutating: false), named: name)
    }

    package mutating func property(_ name: Symbol, _ get: @escaping NativeFunction) {
        instance.properties[name] = Accessor(get: get, set: nil, isMutating: false)
    }

    /// Pass `isMutating: false` for a setter that writes to a cell, as `State.wrappedValue` does.
    package mutating func property(
        _ name: Symbol, isMutating: Bool = true, get: @escaping NativeFunction, set: @escaping Setter
    ) {
        instance.properties[name] = Accessor(get: get, set: set, isMutating: isMutating)
    }

    /// A property that is the host type's own, settable when the key path is: `type.field("width", \Size.width)`.
    package mutating func field<Root: ValueConvertible & SendableMetatype, Field: ValueConvertible & SendableMetatype>(
        _ name: Symbol, _ path: KeyPath<Root, Field> & Sendable
    ) {
        property(name) { call in
            try call.this(Root.self)[keyPath: path].asValue
        } set: { call, value in
            guard let writable = path as KeyPath<Root, Field> as? WritableKeyPath<Root, Field>,
                let field = try Field.convert(value, in: call.interpreter)
            else { throw Call.Mismatch() }
            var root: Root = try call.this()
            root[keyPath: writable] = field
            call.receiver = root.asValue
        }
    }

    package mutating func method(_ name: Symbol, _ body: @escaping NativeFunction) {
        instance.add(Method(body: body, isMutating: false), named: name)
    }

    /// A method that assigns to `call.receiver`.
    package mutating func mutatingMethod(_ name: Symbol, _ body: @escaping NativeFunction) {
        instance.add(Method(body: body, isMutating: true), named: name)
    }

    /// An operator, with its operands as unlabelled arguments. `>`, `<=` and `>=` follow from `<`, `+=` from `+`.
    package mutating func operation(_ symbol: Symbol, _ body: @escaping NativeFunction) { staticMethod(symbol, body) }

    /// A subscript, with its indices as the call's arguments.
    ///
    /// An `@Entry` property calls it with `entry:` (its name, a string) and `default:` (a function of no arguments).
    package mutating func subscripting(isMutating: Bool = true, get: @escaping NativeFunction, set: Setter? = nil) {
        subscripts.insert(Accessor(get: get, set: set, isMutating: isMutating), at: 0)
    }

    /// Dynamic member lookup: `call.name` is a property that neither the type nor an extension has.
    package mutating func dynamicMember(isMutating: Bool = true, get: @escaping NativeFunction, set: Setter? = nil) {
        dynamic = Accessor(get: get, set: set, isMutating: isMutating)
    }

    /// Answers a method call that nothing else fits: an unknown name, or arguments that did not match.
    package mutating func unknownMember(_ hook: @escaping Hook) { instance.fallback = hook }

    /// Answers a static property or method that nothing else fits, as `Color.brand` from an asset catalog.
    package mutating func unknownStaticMember(_ hook: @escaping Hook) { statics.fallback = hook }

    /// Makes the type a collection: `for`, `count`, `map`, `indices` and the rest then work on these elements.
    package mutating func elements(_ body: @escaping @Sendable (inout Call) throws -> [Value]) { sequence = body }
}
