import ReflowInterpreter

/// A `Binding`: a source of truth, and the way from it to one value.
struct BindingValue: NativeValue {
    static let typeName: Symbol = "Binding"

    enum Source: Sendable {
        case state(Cell, name: String)
        case constant(Value)
        /// A class instance, whose properties can be written wherever it is held.
        case object(Value)
        case functions(get: Function, set: Function)
    }

    var source: Source
    var steps: [MemberChain.Step] = []

    static func constant(_ value: Value) -> BindingValue { BindingValue(source: .constant(value)) }

    /// A binding to a value that reflow does not know is a constant one.
    static func adapt(_ value: Value, in interpreter: Interpreter) -> BindingValue? {
        value.isUnknown ? constant(value) : nil
    }

    var nativeDescription: String { "Binding" }

    func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? BindingValue, path.isSame(as: other.path) else { return false }
        switch (source, other.source) {
        case (.state(let mine, _), .state(let theirs, _)): return mine === theirs
        case (.constant(let mine), .constant(let theirs)), (.object(let mine), .object(let theirs)):
            return mine.isSame(as: theirs)
        case (.functions(let get, let set), .functions(let otherGet, let otherSet)):
            return get === otherGet && set === otherSet
        default: return false
        }
    }

    func appending(_ step: MemberChain.Step) -> BindingValue { BindingValue(source: source, steps: steps + [step]) }

    func get(in interpreter: Interpreter) throws -> Value {
        let root: Value = try root(in: interpreter)
        return steps.isEmpty ? root : try interpreter.get(steps, of: root)
    }

    func set(_ value: Value, in interpreter: Interpreter) throws {
        if case .functions(_, let set) = source, steps.isEmpty {
            try interpreter.perform(set, [value])
            return
        }
        let old: Value = try root(in: interpreter)
        var new: Value = old
        if steps.isEmpty {
            new = try interpreter.coerce(value, like: old)
        } else {
            try interpreter.set(steps, of: &new, to: value)
        }
        switch source {
        case .state(let cell, let name):
            guard !new.isSame(as: old) else { return }
            interpreter.write(new, to: cell)
            let runtime: Runtime = try interpreter.runtime
            if runtime.stateChanges.count < 16 {
                runtime.stateChanges.append(StateChange(name: name, from: old.summary, to: new.summary))
            }
        case .functions(_, let set): try interpreter.perform(set, [new])
        case .constant, .object: break
        }
    }

    private var path: Value { .keyPath(MemberChain(steps, at: .nowhere)) }

    private func root(in interpreter: Interpreter) throws -> Value {
        switch source {
        case .state(let cell, _): interpreter.read(cell)
        case .constant(let value), .object(let value): value
        case .functions(let get, _): try interpreter.call(get)
        }
    }

    static func define(_ type: inout NativeMembers) {
        type.initializer(
            """
            init(get: () -> Value,
                set: (Value) -> Void); init?(_ base: Binding<Value?>); init(projectedValue: Binding<Value>)
            """, make)
        type.staticMethod("constant(_ value: Value)") { call in constant(call.value() ?? .null).asValue }
        type.staticMethod("sample(_ value: Value)") { call in
            let cell: Cell = call.interpreter.makeCell(call.value() ?? .null)
            return BindingValue(source: .state(cell, name: "binding")).asValue
        }
        type.property("wrappedValue", isMutating: false) { call in
            try call.this(BindingValue.self).get(in: call.interpreter)
        } set: { call, value in
            try call.this(BindingValue.self).set(value, in: call.interpreter)
        }
        type.property("projectedValue") { $0.receiver }
        type.method("animation(_ _: Animation? = .default); transaction(_ _: Transaction)") { $0.receiver }
        // It stands for every subscript of the value, whatever its labels.
        type.subscripting { call in try call.this(BindingValue.self).appending(.index(call.rest())).asValue }
        type.dynamicMember { call in
            let binding: BindingValue = try call.this()
            // A binding to a collection is a collection itself, and one to an identifiable value has its id.
            if try call.name == "id"
                || (["indices", "count", "isEmpty"].contains(call.name)
                    && call.interpreter.conforms(binding.get(in: call.interpreter), to: "Collection"))
            {
                return try binding.appending(.member(call.name)).get(in: call.interpreter)
            }
            return binding.appending(.member(call.name)).asValue
        }
    }

    private static func make(_ call: inout Call) throws -> Value {
        if let other: BindingValue = try call.optional("projectedValue") { return other.asValue }
        if let optional: BindingValue = try call.optional() {
            return try optional.get(in: call.interpreter).unwrapped.isNil ? .null : optional.asValue.asOptional
        }
        let get: Function = try call.requiredClosure("get")
        return BindingValue(source: .functions(get: get, set: try call.requiredClosure("set"))).asValue
    }
}
