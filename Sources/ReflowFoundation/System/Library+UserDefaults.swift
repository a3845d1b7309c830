import Foundation
import ReflowInterpreter

/// Defaults start empty, and live in the heap as globals do.
private struct Defaults: NativeValue, Equatable {
    static let typeName: Symbol = "UserDefaults"

    var suite: String = ""

    func cell(_ key: String, isRegistered: Bool = false, in interpreter: Interpreter) -> Cell {
        interpreter.globalCell(named: isRegistered ? "registered default \(key)" : "default \(suite) \(key)")
    }

    func value(_ call: inout Call) throws -> Value {
        let (key, interpreter): (String, Interpreter) = (try call.required("forKey"), call.interpreter)
        let own = interpreter.read(cell(key, in: interpreter))
        return own.isNil ? interpreter.read(cell(key, isRegistered: true, in: interpreter)) : own
    }

    /// A text is read as the number that it starts with.
    func number(_ call: inout Call) throws -> Number? {
        let value = try value(&call)
        return Number.convert(
            value.asString.map { .double(NSString(string: $0).doubleValue) } ?? value, in: call.interpreter)
    }
}

extension Library {
    mutating func addUserDefaults() {
        bridge(Defaults.self, conformances: ["AnyObject"]) { type in
            type.constant("standard: UserDefaults", Defaults())
            type.initializer("init()") { _ in Defaults() }
            type.initializer("init?(suiteName: String?)") {
                try Optional(Defaults(suite: $0.optional("suiteName") ?? ""))
            }
            type.query("synchronize() -> Bool") { _ in true }
            type.method("register(defaults: [String: Any])") { defaults, call in
                guard case .dictionary(let table) = try call.required("defaults") as Value else {
                    throw Call.Mismatch()
                }
                for (key, value) in zip(table.keys, table.values) {
                    call.interpreter.write(
                        value.unwrapped.settled,
                        to: defaults.cell(key.asString ?? "", isRegistered: true, in: call.interpreter))
                }
                return Value.void
            }
            type.method(
                "set(_ value: Any?, forKey: String); setValue(_ value: Any?, forKey: String); removeObject(forKey: String)"
            ) {
                try $1.interpreter.write(
                    $1.value()?.settled ?? .null, to: $0.cell($1.required("forKey"), in: $1.interpreter))
                return Value.void
            }
            type.addReading()
        }
    }
}

extension Bridge<Defaults> {
    fileprivate mutating func addReading() {
        method("object(forKey: String) -> Any?; value(forKey: String) -> Any?") { try $0.value(&$1).asOptional }
        method("string(forKey: String) -> String?") { defaults, call in
            let value = try defaults.value(&call)
            return value.asString ?? Number.convert(value, in: call.interpreter)?.text
        }
        method("data(forKey: String) -> Data?") { try $0.value(&$1).native(Data.self) }
        method("url(forKey: String) -> URL?") { try $0.value(&$1).native(URL.self) }
        method("array(forKey: String) -> [Any]?") { try [Value].convert($0.value(&$1), in: $1.interpreter) }
        method("stringArray(forKey: String) -> [String]?") { try [String].convert($0.value(&$1), in: $1.interpreter) }
        method("dictionary(forKey: String) -> [String: Any]?") { defaults, call -> Value? in
            if case .dictionary(let table) = try defaults.value(&call) { .dictionary(table) } else { nil }
        }
        method("bool(forKey: String) -> Bool") { try ($0.number(&$1)?.double ?? 0) != 0 }
        method("integer(forKey: String) -> Int") { try $0.number(&$1)?.integer ?? 0 }
        method("double(forKey: String) -> Double") { try $0.number(&$1)?.double ?? 0 }
        method("float(forKey: String) -> Float") { try Float($0.number(&$1)?.double ?? 0) }
    }
}
