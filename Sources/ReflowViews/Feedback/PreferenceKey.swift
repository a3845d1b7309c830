import ReflowInterpreter
import ReflowLayout

/// A `PreferenceKey` of the source's.
struct PreferenceKey: Sendable {
    /// A signal: one view's value for a key.
    struct Entry: Sendable {
        let key: String
        let value: Value
    }

    let type: RuntimeType

    init(_ call: inout Call, label: Symbol? = nil) throws { type = try call.required(label) }

    /// The values in the element's subtree, reduced in order.
    func value(in element: Element, _ interpreter: Interpreter) throws -> Value {
        let values: [Value] = element.signals(of: Entry.self).filter { $0.key == type.name }.map(\.value)
        guard let first = values.first else { return try defaultValue(interpreter) }
        return try values.dropFirst().reduce(first) { (sum: Value, next: Value) in
            var arguments: [Argument] = [
                Argument(sum, label: "value"), Argument(.function(Function { _ in next }), label: "nextValue"),
            ]
            _ = try interpreter.callMethod("reduce", on: .type(type), arguments: &arguments)
            return arguments[0].value
        }
    }

    /// The element with this value in place of its subtree's.
    func setting(_ value: Value, on element: Element, _ interpreter: Interpreter) throws -> Element {
        let entry = Entry(key: type.name, value: try interpreter.coerce(value, like: defaultValue(interpreter)))
        return element.stopping(Entry.self) { $0.key == entry.key }.sending(entry)
    }

    /// Lets a closure change the subtree's value in place.
    func transforming(_ element: Element, with change: Function, _ extra: [Value], _ interpreter: Interpreter) throws
        -> Element
    {
        var arguments: [Argument] = ([try value(in: element, interpreter)] + extra).map { Argument($0) }
        arguments[0].isInout = true
        try interpreter.perform(change, arguments: &arguments)
        return try setting(arguments[0].value, on: element, interpreter)
    }

    private func defaultValue(_ interpreter: Interpreter) throws -> Value {
        try interpreter.member("defaultValue", of: .type(type)) ?? .null
    }
}
