import ReflowInterpreter

/// How to leave a pushed screen or a presentation. It is what `back` performs and what source gets as `dismiss`.
struct Dismissal: NativeValue {
    static let typeName: Symbol = "DismissAction"

    enum Change: Sendable {
        case writing(Value)
        /// Cuts a path down to this many steps.
        case keeping(Int)
    }

    private let binding: BindingValue
    private let change: Change

    init(_ binding: BindingValue, _ change: Change) {
        self.binding = binding
        self.change = change
    }

    var nativeDescription: String { "DismissAction" }

    func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? Dismissal, binding.isSame(as: other.binding) else {
            return false
        }
        switch (change, other.change) {
        case (.writing(let mine), .writing(let theirs)): return mine.isSame(as: theirs)
        case (.keeping(let mine), .keeping(let theirs)): return mine == theirs
        default: return false
        }
    }

    func perform(in interpreter: Interpreter) throws {
        switch change {
        case .writing(let value): try binding.set(value, in: interpreter)
        case .keeping(let count):
            try binding.set(.array(Array(binding.steps(in: interpreter).prefix(count))), in: interpreter)
        }

    }

    /// Offers this dismissal to the views inside.
    func install(in environment: inout ViewEnvironment) {
        environment["dismiss"] = asValue
        environment["presentationMode"] = BindingValue.constant(asValue).asValue
        environment["isPresented"] = .bool(true)
    }

    static func define(_ type: inout NativeMembers) {
        type.method("callAsFunction(); dismiss()") { call in
            try call.this(Dismissal.self).perform(in: call.interpreter)
            return .void
        }
        type.property("isPresented") { _ in .bool(true) }
    }
}
