import ReflowInterpreter

/// A view that is shown while `isPresented:` is true or `item:` is not nil.
struct ConditionalContent: Sendable {
    private let binding: BindingValue
    private let takesItem: Bool
    private let content: Function
    let onDismiss: Function?
    private let position: SourcePosition

    init(_ call: inout Call, content label: Symbol) throws {
        takesItem = call.has("item")
        guard let binding = try call.binding(takesItem ? "item" : "isPresented") else { throw Call.Mismatch() }
        self.binding = binding
        // With two trailing closures, the first is `onDismiss`.
        onDismiss = try call.optional("onDismiss") ?? (call.has(label) ? call.closure() : nil)
        content = try call.requiredClosure(label)
        position = call.position
    }

    /// The view and the way to dismiss it, or nil while it is not shown.
    func current(in interpreter: Interpreter) throws -> (view: Value, dismissal: Dismissal)? {
        let value: Value = try binding.get(in: interpreter).unwrapped
        guard takesItem ? !value.isNil && !value.isUnknown : value.asBool == true else { return nil }
        let dismissal = Dismissal(binding, .writing(takesItem ? .null : .bool(false)))

        return (ViewValue.opaque(at: position) { try $0.build(content, takesItem ? [value] : []) }, dismissal)
    }
}
