/// The members of a library type, as its definition declares them. See `NativeSignature` for how to write one.
///
/// A static method `literal` makes the type from a literal that meets it. One named `unknown` does so from an
/// unknown value. A wrapper has `wrappedValue` and
/// `projectedValue` properties.
package struct NativeMembers: Sendable {
    /// Receives the new value. A mutating setter assigns to `call.receiver`.
    package typealias Setter = @Sendable (inout Call, Value) throws -> Void
    /// Gives nil to decline.
    package typealias Hook = @Sendable (inout Call) throws -> Value?

    struct Accessor: Sendable {
        let get: Method
        var set: Setter?
        /// Whether setting changes the value itself, so that it has to be stored back.
        var isMutating: Bool = false
    }

    struct Method: Sendable {
        let body: NativeFunction
        var declaration: NativeSignature?
        var cost: Cost = .constant
        var isMutating: Bool = false
        /// Whether optional arguments arrive still wrapped.
        var keepsOptionals: Bool = false

        /// One for each of the declarations, which share the body.
        static func list(
            _ declarations: some CustomStringConvertible, cost: Cost, isMutating: Bool = false,
            keepsOptionals: Bool = false, _ body: @escaping NativeFunction
        ) -> [(name: Symbol, method: Method)] {
            NativeSignature.list(declarations).map {
                (
                    $0.name,
                    Method(
                        body: body, declaration: $0, cost: cost, isMutating: isMutating, keepsOptionals: keepsOptionals)
                )
            }
        }
    }

    /// Instance members and static members, by name.
    struct Side: Sendable {
        var properties: SymbolTable<Accessor> = SymbolTable()
        var methods: SymbolTable<[Method]> = SymbolTable()
        var fallback: Hook?

        /// They are tried in this order, and before those added earlier.
        mutating func add(_ new: [(name: Symbol, method: Method)]) {
            for (name, method) in new.reversed() { methods.update(name, default: []) { $0.insert(method, at: 0) } }
        }
    }

    var instance: Side = Side()
    var statics: Side = Side()
    private(set) var subscripts: [Accessor] = []
    private(set) var dynamic: Accessor?
    private(set) var typeAliases: [NativeSignature] = []
    private(set) var sequence: (@Sendable (inout Call) throws -> [Value])?

    /// Nested names for other types, written as properties are: `Element: Character`.
    package mutating func aliases(_ declarations: String) { typeAliases += NativeSignature.list(declarations) }

    /// Every declaration, for checking them.
    package var declarations: [NativeSignature] {
        [instance, statics].flatMap { $0.methods.values.joined().compactMap(\.declaration) }
    }

    /// `init(…)` or `init?(…)`. One whose body throws `Call.Mismatch` passes the call to the one declared before.
    package mutating func initializer(
        _ declarations: String = "init", cost: Cost = .linear, keepsOptionals: Bool = false,
        _ body: @escaping NativeFunction
    ) {
        statics.add(Method.list(declarations, cost: cost, keepsOptionals: keepsOptionals, body))
    }

    package mutating func initializer(_ body: @escaping NativeFunction) { initializer("init", body) }

    package mutating func constant(_ declaration: some CustomStringConvertible, _ value: some ValueConvertible) {
        let value: Value = value.asValue
        staticProperty(declaration) { _ in value }
    }

    package mutating func staticProperty(
        _ declarations: some CustomStringConvertible, _ get: @escaping NativeFunction
    ) {
        for (name, getter) in Method.list(declarations, cost: .constant, get) {
            statics.properties[name] = Accessor(get: getter)
        }
    }

    package mutating func staticMethod(
        _ declarations: some CustomStringConvertible, cost: Cost = .linear, _ body: @escaping NativeFunction
    ) {
        statics.add(Method.list(declarations, cost: cost, body))
    }

    /// A property is declared as `count: Int`.
    package mutating func property(
        _ declarations: some CustomStringConvertible, cost: Cost = .linear, _ get: @escaping NativeFunction
    ) {
        for (name, getter) in Method.list(declarations, cost: cost, get) {
            instance.properties[name] = Accessor(get: getter)
        }
    }

    /// Pass `isMutating: false` for a setter that writes to a cell, as `State.wrappedValue` does.
    package mutating func property(
        _ declarations: some CustomStringConvertible, isMutating: Bool = true, get: @escaping NativeFunction,
        set: @escaping Setter
    ) {
        for (name, getter) in Method.list(declarations, cost: .constant, get) {
            instance.properties[name] = Accessor(get: getter, set: set, isMutating: isMutating)
        }
    }

    /// A property that is the host type's own, settable when the key path is: `type.field("width: CGFloat", \Size.width)`.
    package mutating func field<Root: ValueConvertible & SendableMetatype, Field: ValueConvertible & SendableMetatype>(
        _ declaration: some CustomStringConvertible, _ path: KeyPath<Root, Field> & Sendable
    ) {
        property(declaration) { call in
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

    package mutating func method(
        _ declarations: some CustomStringConvertible, cost: Cost = .linear, keepsOptionals: Bool = false,
        _ body: @escaping NativeFunction
    ) {
        instance.add(Method.list(declarations, cost: cost, keepsOptionals: keepsOptionals, body))
    }

    /// A method that assigns to `call.receiver`.
    package mutating func mutatingMethod(
        _ declarations: some CustomStringConvertible, cost: Cost = .linear, keepsOptionals: Bool = false,
        _ body: @escaping NativeFunction
    ) {
        instance.add(Method.list(declarations, cost: cost, isMutating: true, keepsOptionals: keepsOptionals, body))
    }

    /// An operator: `+ (left: Self, right: Self) -> Self`. `>`, `<=` and `>=` follow from `<`, and `+=` from `+`.
    package mutating func operation(_ declarations: some CustomStringConvertible, _ body: @escaping NativeFunction) {
        staticMethod(declarations, body)
    }

    /// A subscript, with its indices as the call's arguments.
    ///
    /// An `@Entry` property calls it with `entry:` (its name, a string) and `default:` (a function of no arguments).
    package mutating func subscripting(
        _ declarations: String = "subscript", cost: Cost = .constant, isMutating: Bool = true,
        get: @escaping NativeFunction, set: Setter? = nil
    ) {
        let getters: [Method] = Method.list(declarations, cost: cost, get).map(\.method)
        subscripts.insert(contentsOf: getters.map { Accessor(get: $0, set: set, isMutating: isMutating) }, at: 0)
    }

    /// Dynamic member lookup: `call.name` is a property that neither the type nor an extension has.
    package mutating func dynamicMember(isMutating: Bool = true, get: @escaping NativeFunction, set: Setter? = nil) {
        dynamic = Accessor(get: Method(body: get), set: set, isMutating: isMutating)
    }

    /// Answers a method call that nothing else fits: an unknown name, or arguments that did not match.
    package mutating func unknownMember(_ hook: @escaping Hook) { instance.fallback = hook }

    /// Answers a static property or method that nothing else fits, as `Color.brand` from an asset catalog.
    package mutating func unknownStaticMember(_ hook: @escaping Hook) { statics.fallback = hook }

    /// Makes the type a collection: `for`, `count`, `map`, `indices` and the rest then work on these elements.
    package mutating func elements(_ body: @escaping @Sendable (inout Call) throws -> [Value]) { sequence = body }
}
