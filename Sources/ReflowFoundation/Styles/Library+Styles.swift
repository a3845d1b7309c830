import Foundation
import ReflowInterpreter

extension Library {
    mutating func addStyles() {
        define("FormatStyle", isProtocol: true)
        define("ParseableFormatStyle", conformances: ["FormatStyle"], isProtocol: true)
        define(choices: TextDateStyle.self)
        addNumberStyles()
        addDateSymbols()
        addDateStyles()
        addISO8601Style()
        addRelativeStyle()
        addDurationStyles()
        addQuantityStyles()
        let defaults: [(Symbol, @Sendable () -> any ValueStyle)] = [
            ("Numeric", { NumberStyle() }), ("Decimal", { NumberStyle() }), ("Date", { DateStyle() }),
            ("Sequence", { ListStyle() }), ("Range", { IntervalStyle() }), ("Duration", { ClockStyle() }),
            ("Measurement", { MeasurementStyle() }),
        ]
        for (name, standard) in defaults {
            bridge(name, as: Value.self) { type in
                type.method("formatted() -> String") { try $1.interpreter.text(for: $0, in: standard()) }
                type.method("formatted(_ style: FormatStyle) -> String") { value, call in
                    let style: Value = try call.interpreter.resolved(call.required(), as: "FormatStyle")
                    if style.declaredType != nil,
                        let made = try call.interpreter.send("format", to: style, [Argument(value)])
                    {
                        return made
                    }
                    guard let text = try call.interpreter.text(for: value, by: style) else { throw Call.Mismatch() }
                    return .string(text)
                }
            }
        }
    }
}
