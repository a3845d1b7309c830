import Foundation
import ReflowInterpreter

extension Formatter.Context: Choice {
    package static let choices: Choices<Self> = Choices(
        "Formatter.Context",
        [
            "unknown": .unknown, "dynamic": .dynamic, "standalone": .standalone, "listItem": .listItem,
            "beginningOfSentence": .beginningOfSentence, "middleOfSentence": .middleOfSentence,
        ])
}

extension Library {
    mutating func addFormatters() {
        define("Formatter")
        define(choices: Formatter.Context.self)
        addNumberFormatter()
        addDateFormatter()
        addISO8601Formatter()
        addIntervalFormatter()
        addRelativeFormatter()
        addComponentsFormatter()
        addByteCountFormatter()
        addMeasurementFormatter()
        addListFormatter()
    }
}

extension ObjectBridge {
    /// A formatter's own method, and `string(for:)`, through which `Text` asks.
    mutating func formatting<Input: Output>(
        _ declaration: String, _ body: @escaping @Sendable (Real, Input, Interpreter) throws -> String?
    ) {
        for form in [declaration, "string(for value: Any?) -> String?"] {
            method(form) { formatter, call in
                let text: String? = try body(formatter, call.required(call.arguments.first?.label), call.interpreter)
                try call.interpreter.charge(text?.utf8.count ?? 0)
                return form.hasSuffix("?") ? text.asValue : .string(text ?? "")
            }
        }
    }
}
