import ReflowInterpreter

/// Declares the members of a type that source holds as a `Host`, in terms of host values.
struct Bridge<Host: ValueConvertible & SendableMetatype> {
    typealias Output = ValueConvertible & SendableMetatype

    var members: NativeMembers

    mutating func initializer<Made: Output>(
        _ declarations: String, cost: Cost = .linear, _ body: @escaping @Sendable (inout Call) throws -> Made
    ) {
        members.initializer(declarations, cost: cost) { try body(&$0).asValue }
    }

    mutating func staticMethod<Made: Output>(
        _ declarations: String, cost: Cost = .linear, _ body: @escaping @Sendable (inout Call) throws -> Made
    ) {
        members.staticMethod(declarations, cost: cost) { try body(&$0).asValue }
    }

    mutating func staticProperty<Made: Output>(
        _ declarations: String, _ body: @escaping @Sendable (Interpreter) throws -> Made
    ) {
        members.staticProperty(declarations) { try body($0.interpreter).asValue }
    }

    mutating func constant(_ declarations: String, _ value: some ValueConvertible) {
        members.constant(declarations, value)
    }

    mutating func property<Made: Output>(
        _ declarations: String, cost: Cost = .linear, _ get: @escaping @Sendable (Host) throws -> Made
    ) {
        members.property(declarations, cost: cost) { try get($0.this()).asValue }
    }

    /// A property that has to ask the interpreter, as for the locale.
    mutating func dependentProperty<Made: Output>(
        _ declarations: String, cost: Cost = .linear, _ get: @escaping @Sendable (Host, Interpreter) throws -> Made
    ) {
        members.property(declarations, cost: cost) { try get($0.this(), $0.interpreter).asValue }
    }

    mutating func field<Field: Output>(_ declaration: String, _ path: WritableKeyPath<Host, Field> & Sendable) {
        field(declaration, get: { $0[keyPath: path] }, set: { host, field, _ in host[keyPath: path] = field })
    }

    mutating func field<Field: Output>(
        _ declaration: String, get: @escaping @Sendable (Host) -> Field,
        set: @escaping @Sendable (inout Host, Field, Interpreter) throws -> Void
    ) {
        members.property(declaration) { call in
            try get(call.this()).asValue
        } set: { call, value in
            guard let field: Field = try call.interpreter.setting(value, of: call.name) else { return }
            var host: Host = try call.this()
            try set(&host, field, call.interpreter)
            call.receiver = host.asValue
        }
    }

    mutating func method<Made: Output>(
        _ declarations: String, cost: Cost = .linear, _ body: @escaping @Sendable (Host, inout Call) throws -> Made
    ) {
        members.method(declarations, cost: cost) { try body($0.this(), &$0).asValue }
    }

    /// A method without parameters.
    mutating func query<Made: Output>(
        _ declarations: String, cost: Cost = .linear, _ body: @escaping @Sendable (Host) throws -> Made
    ) {
        members.method(declarations, cost: cost) { try body($0.this()).asValue }
    }

    /// A method, and its twin that changes the receiver.
    mutating func method(
        _ declarations: String, inPlace twin: String, _ body: @escaping @Sendable (Host, inout Call) throws -> Host
    ) {
        method(declarations, body)
        for declaration in NativeSignature.list(declarations) {
            let parameters: Substring = declaration.text.dropFirst(declaration.name.text.count)
            let end: String.Index = parameters.lastIndex(of: ")") ?? parameters.startIndex
            mutatingMethod(twin + parameters[...end]) { $0 = try body($0, &$1) }
        }
    }

    mutating func mutatingMethod(
        _ declarations: String, _ body: @escaping @Sendable (inout Host, inout Call) throws -> Void
    ) {
        members.replacing(declarations) { call in
            var host: Host = try call.this()
            try body(&host, &call)
            return host.asValue
        }
    }

    /// A method that gives a changed copy, as those of format styles do.
    mutating func modifier(_ declarations: String, _ body: @escaping @Sendable (inout Host, inout Call) throws -> Void)
    {
        method(declarations) { host, call in
            var copy: Host = host
            try body(&copy, &call)
            return copy
        }
    }

    mutating func operation<Left: Output, Right: Output, Made: Output>(
        _ declaration: String, _ body: @escaping @Sendable (Left, Right) throws -> Made
    ) {
        members.operation(declaration) { try body($0.required(), $0.required()).asValue }
    }

    /// Lets a literal become the type, by `NativeValue.adapt`.
    mutating func acceptLiterals() { members.staticMethod("literal") { try ($0.required() as Host).asValue } }
}

extension Library {
    mutating func bridge<Host: NativeValue>(
        _ host: Host.Type, conformances: [Symbol] = [], _ body: @escaping @Sendable (inout Bridge<Host>) -> Void
    ) {
        bridge(Host.typeName, as: host, conformances: conformances, body)
    }

    /// Defines a type, or adds to one that is there.
    mutating func bridge<Host>(
        _ name: Symbol, as host: Host.Type, conformances: [Symbol] = [],
        _ body: @escaping @Sendable (inout Bridge<Host>) -> Void
    ) {
        define(name, conformances: conformances) { members in
            var bridge = Bridge<Host>(members: members)
            body(&bridge)
            members = bridge.members
        }
    }
}

extension Interpreter {
    /// The value that is assigned to a property; nil, after a warning, when it is of no use.
    func setting<Field: ValueConvertible>(_ value: Value, of name: Symbol) throws -> Field? {
        if let field = try Field.convert(value.unwrapped, in: self) { return field }
        if !value.unwrapped.isUnknown { warn("\(name) cannot be set to \(value.summary), so it stays as it was") }
        return nil
    }
}
