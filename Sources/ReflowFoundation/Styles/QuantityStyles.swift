import Foundation
import ReflowInterpreter

/// `ListFormatStyle`.
struct ListStyle: ValueStyle {
    typealias Real = ListFormatStyle<StringStyle, [String]>

    static let typeName: Symbol = "ListFormatStyle"

    var memberStyle: Value?
    var type: Real.ListType = .and
    var width: Real.Width = .standard
    var locale: Locale?

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        guard let elements = try interpreter.values(of: value) else { throw Call.Mismatch() }
        let items: [String] = try elements.map { element in
            guard
                let text = try memberStyle.map({ try interpreter.text(for: element, by: $0, locale: locale) })
                    ?? element.asString
            else { throw Call.Mismatch() }
            return text
        }
        // ICU copies what it has for each item.
        try interpreter.allocate(items.reduce(0) { $0 + $1.utf8.count + 8 }, bytesEach: 24 + items.count / 16)
        return Real.list(type: type, width: width).locale(locale).format(items)
    }
}

extension ListStyle.Real.ListType: ValueConvertible, NativeValue, Choice {
    package static var choices: Choices<Self> { Choices("ListFormatStyle.ListType", ["and": .and, "or": .or]) }
}

extension ListStyle.Real.Width: ValueConvertible, NativeValue, Choice {
    package static var choices: Choices<Self> {
        Choices("ListFormatStyle.Width", ["standard": .standard, "short": .short, "narrow": .narrow])
    }
}

/// `ByteCountFormatStyle`.
struct ByteCountStyle: ValueStyle, Equatable {
    static let typeName: Symbol = "ByteCountFormatStyle"

    var base: ByteCountFormatStyle
    var locale: Locale?

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        guard let count = value.asInt else { throw Call.Mismatch() }
        return base.locale(locale).format(Int64(max(count, -Int.max)))
    }
}

extension ByteCountFormatStyle.Style: Choice {
    package static let choices: Choices<Self> = Choices(
        "ByteCountFormatStyle.Style", ["file": .file, "memory": .memory, "decimal": .decimal, "binary": .binary])
}

extension ByteCountFormatStyle.Units: Choice {
    package static let choices: Choices<Self> = Choices(
        "ByteCountFormatStyle.Units",
        ["bytes": .bytes, "kb": .kb, "mb": .mb, "gb": .gb, "tb": .tb, "pb": .pb, "all": .all])
}

/// `Measurement.FormatStyle`.
struct MeasurementStyle: ValueStyle, Equatable {
    static let typeName: Symbol = "Measurement.FormatStyle"

    /// CLDR's name for each of Foundation's usages.
    static let usages: [Symbol: String] = [
        "general": "default", "asProvided": "", "person": "person", "personHeight": "person-height",
        "personWeight": "person", "road": "road", "weather": "weather", "food": "food", "workout": "person-usage",
        "wind": "wind", "rainfall": "rainfall", "snowfall": "snowfall", "visibility": "visiblty",
        "barometric": "baromtrc",
        "focalLength": "focal-length", "liquid": "fluid",
    ]

    var width: UnitWidth = .abbreviated
    var locale: Locale?
    var usage: String = "default"
    var hidesScaleName: Bool = false
    var number: NumberStyle?

    func format(_ value: Value, in locale: Locale, _ interpreter: Interpreter) throws -> String {
        guard let quantity: Quantity = value.native() else { throw Call.Mismatch() }
        if let number,
            number != NumberStyle(locale: number.locale, precision: number.precision, grouping: number.grouping)
        {
            interpreter.warn("a measurement follows only the precision and the grouping of its number format")
        }
        let text: String = try quantity.formatted(
            usage: usage.isEmpty ? nil : usage, width: hidesScaleName ? .abbreviated : width,
            number: number?.skeleton ?? "",
            locale: locale, in: interpreter)
        return hidesScaleName && text.dropLast().hasSuffix("°") ? String(text.dropLast()) : text
    }
}
