import ReflowInterpreter

/// `ObjectIdentifier`, the same in every replay.
struct ObjectIdentity: NativeValue, Equatable {
    static let typeName: Symbol = "ObjectIdentifier"

    let key: UInt64

    init(of value: Value, in interpreter: Interpreter) throws {
        switch value.unwrapped {
        case .object(let instance): key = instance.serial
        case .type, .native: key = try interpreter.hash(of: value)
        default: throw Call.Mismatch()
        }
    }

    var nativeDescription: String { "ObjectIdentifier(0x\(String(key, radix: 16)))" }
}
