import Foundation
import ReflowInterpreter

extension ByteCountFormatter.CountStyle: Choice {
    package static let choices: Choices<Self> = Choices(
        "ByteCountFormatter.CountStyle", ["file": .file, "memory": .memory, "decimal": .decimal, "binary": .binary])
}

extension ByteCountFormatter.Units: Choice {
    package static let choices: Choices<Self> = Choices(
        "ByteCountFormatter.Units",
        [
            "useBytes": .useBytes, "useKB": .useKB, "useMB": .useMB, "useGB": .useGB, "useTB": .useTB, "usePB": .usePB,
            "useAll": .useAll,
        ])
}

/// `MeasurementFormatter`, which Linux lacks.
private final class MeasurementWriter {
    struct Options: Choice, OptionSet {
        static let providedUnit: Options = Options(rawValue: 1)
        static let naturalScale: Options = Options(rawValue: 2)
        static let temperatureWithoutUnit: Options = Options(rawValue: 4)
        static let choices: Choices<Self> = Choices(
            "MeasurementFormatter.UnitOptions",
            [
                "providedUnit": .providedUnit, "naturalScale": .naturalScale,
                "temperatureWithoutUnit": .temperatureWithoutUnit,
            ])

        let rawValue: Int
    }

    var locale: Locale
    var options: Options = []
    var style: Formatter.UnitStyle = .medium
    var digits: Object?

    init(for locale: Locale) { self.locale = locale }

    func text(for quantity: Quantity, in interpreter: Interpreter) throws -> String {
        let fraction: Precision.Limits? = try digits?.using(interpreter) { (formatter: NumberFormatter) in
            Precision.Limits(
                least: min(formatter.minimumFractionDigits, formatter.maximumFractionDigits),
                most: formatter.maximumFractionDigits)
        }
        let keepsUnit: Bool = !options.isDisjoint(with: [.providedUnit, .temperatureWithoutUnit])
        if options.contains(.naturalScale) || !keepsUnit && quantity.unit.typeName != "UnitTemperature" {
            interpreter.warn("a MeasurementFormatter may choose another unit than the one that the locale prefers")
        }
        let style = MeasurementStyle(
            width: style == .short ? .narrow : style == .long ? .wide : .abbreviated, usage: keepsUnit ? "" : "default",
            hidesScaleName: options.contains(.temperatureWithoutUnit),
            number: NumberStyle(precision: Precision(fraction: fraction)))
        return try style.format(quantity.asValue, in: locale, interpreter)
    }
}

extension Formatter.UnitStyle: Choice {
    package static let choices: Choices<Self> = Choices(
        "Formatter.UnitStyle", ["short": .short, "medium": .medium, "long": .long])
}

/// `ListFormatter`, which Linux lacks.
private final class ListWriter {
    var locale: Locale

    init(for locale: Locale) { self.locale = locale }
}

extension Library {
    mutating func addByteCountFormatter() {
        @Sendable func text(_ count: Int, _ formatter: ByteCountFormatter, _ interpreter: Interpreter) throws -> String
        {
            try interpreter.charge(ObjectBridge<ByteCountFormatter>.setUpCost)
            if !interpreter.locale.hasPrefix("en") {
                interpreter.warn("ByteCountFormatter writes English, not \(interpreter.locale)")
            }
            return formatter.string(fromByteCount: Int64(max(count, -Int.max)))
        }
        define(choices: ByteCountFormatter.CountStyle.self)
        define(options: ByteCountFormatter.Units.self)
        bridge(class: "ByteCountFormatter", conformances: ["Formatter"]) { _ in
            ByteCountFormatter()
        } members: { type in
            type.setting("countStyle: ByteCountFormatter.CountStyle", \.countStyle)
            type.setting("allowedUnits: ByteCountFormatter.Units", \.allowedUnits)
            type.setting("allowsNonnumericFormatting: Bool", \.allowsNonnumericFormatting)
            type.setting("includesUnit: Bool", \.includesUnit)
            type.setting("includesCount: Bool", \.includesCount)
            type.setting("isAdaptive: Bool", \.isAdaptive)
            type.setting("zeroPadsFractionDigits: Bool", \.zeroPadsFractionDigits)
            type.formatting("string(fromByteCount count: Int64) -> String") { try text($1, $0, $2) }
            type.members.staticMethod(
                "string(fromByteCount count: Int64, countStyle: ByteCountFormatter.CountStyle) -> String"
            ) { call in
                let formatter = ByteCountFormatter()
                formatter.countStyle = try call.required("countStyle")
                return try .string(text(call.required("fromByteCount"), formatter, call.interpreter))
            }
        }
    }

    mutating func addMeasurementFormatter() {
        define(options: MeasurementWriter.Options.self)
        define(choices: Formatter.UnitStyle.self)
        bridge(class: "MeasurementFormatter", conformances: ["Formatter"]) {
            MeasurementWriter(for: $0)
        } members: { type in
            type.members.initializer("init()") { call in
                let digits = Object("NumberFormatter", in: call.interpreter) {
                    NumberFormatter(for: $0, style: .decimal)
                }
                let formatter = Object("MeasurementFormatter", in: call.interpreter) { MeasurementWriter(for: $0) }
                formatter.set("numberFormatter", to: digits.asValue, in: call.interpreter) {
                    (writer: MeasurementWriter) in
                    writer.digits = digits
                }
                return formatter.asValue
            }
            type.setting("locale: Locale", \.locale)
            type.setting("unitOptions: MeasurementFormatter.UnitOptions", \.options)
            type.setting("unitStyle: Formatter.UnitStyle", \.style)
            type.setting("numberFormatter: NumberFormatter?", \.digits)
            type.formatting("string(from measurement: Measurement) -> String") { try $0.text(for: $1, in: $2) }
        }
    }

    mutating func addListFormatter() {
        bridge(class: "ListFormatter", conformances: ["Formatter"]) {
            ListWriter(for: $0)
        } members: { type in
            type.setting("locale: Locale", \.locale)
            type.formatting("string(from items: [Any]) -> String?") { (writer, items: [Value], interpreter) in
                try ListStyle().format(items.map(interpreter.describe).asValue, in: writer.locale, interpreter)
            }
            type.members.staticMethod("localizedString(byJoining items: [String]) -> String") {
                try .string($0.interpreter.text(for: $0.required("byJoining"), in: ListStyle()))
            }
        }
    }
}
