import ReflowInterpreter

/// An action or service with effects only outside the window. Calling it, or any of its methods, does nothing.
struct SystemAction: NativeValue, Equatable {
    static let typeName: Symbol = "SystemAction"

    static func define(_ type: inout NativeMembers) {
        type.initializer { _ in Value(SystemAction()) }
        type.method("callAsFunction") { _ in .void }
        // Unknown rather than empty, because source that has just inserted objects force-unwraps what it finds.
        type.method("fetch") { $0.interpreter.unknown("fetch", "there is no database to read, so fetch finds nothing") }
        type.unknownMember { _ in .void }
    }
}
