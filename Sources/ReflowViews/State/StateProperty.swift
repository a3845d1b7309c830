import ReflowInterpreter

/// `@State` and the wrappers that behave like it: storage that outlives the view's value.
struct StateProperty: DynamicProperty {
    static let typeName: Symbol = "State"

    let typeName: Symbol
    let initial: Value
    /// Nil until the view is installed; before that, as in SwiftUI, writes are lost.
    var storage: BindingValue?

    var binding: BindingValue { storage ?? .constant(initial) }
    var nativeDescription: String { "\(typeName)(\(initial.summary))" }

    func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? StateProperty else { return false }
        return binding.isSame(as: other.binding)
    }

    func installed(as property: StoredProperty, in scope: Scope) throws -> Value {
        guard storage == nil else { return asValue }
        var linked: StateProperty = self
        let typed: Value =
            try scope.interpreter.type(of: property).map { try scope.interpreter.coerce(initial, to: $0) } ?? initial
        let cell: Cell = scope.state(typed, name: property.name.text)
        // Each value of the view has made an object, but only the first is kept.
        if case .object(let spare) = initial.unwrapped,
            !scope.interpreter.peek(cell).unwrapped.isSame(as: .object(spare))
        {
            scope.interpreter.discardWork(madeBy: spare)
        }
        linked.storage = BindingValue(source: .state(cell, name: property.name.text))
        return linked.asValue
    }

    static func define(_ type: inout NativeMembers, named name: Symbol) {
        type.initializer(forms(of: name)) { call in
            let given: Value? = call.value("wrappedValue") ?? call.value("initialValue")
            let isFlag: Bool = call.property?.type?.text == "Bool"
            var state = StateProperty(typeName: name, initial: given ?? (isFlag ? .bool(false) : .null))
            // App storage is shared by key, and works outside views too.
            if name == "AppStorage", let key: String = try call.optional() {
                let cell: Cell = try call.interpreter.runtime.sharedCell("storage " + key) { state.initial }
                state.storage = BindingValue(source: .state(cell, name: call.property?.name.text ?? key))
            }
            return state.asValue
        }
        type.property("wrappedValue", isMutating: false) { call in
            try call.this(StateProperty.self).binding.get(in: call.interpreter)
        } set: { call, value in
            try call.this(StateProperty.self).binding.set(value, in: call.interpreter)
        }
        type.property("projectedValue") { try $0.this(StateProperty.self).binding.asValue }
    }

    private static func forms(of name: Symbol) -> String {
        switch name {
        case "AppStorage": "init(wrappedValue: Value? = nil, _ key: String, store _: UserDefaults? = nil)"
        case "SceneStorage": "init(wrappedValue: Value? = nil, _ _: String)"
        case "AccessibilityFocusState": "init(); init(for _: AccessibilityTechnologies)"
        case "GestureState":
            """
            init(wrappedValue: Value? = nil, resetTransaction _: Transaction? = nil)
            init(initialValue: Value, resetTransaction _: Transaction? = nil)
            init(wrappedValue: Value? = nil, initialValue: Value? = nil,
                reset _: (Value, inout Transaction) -> Void)
            """
        default: "init(wrappedValue: Value); init(initialValue: Value); init()"
        }
    }
}
