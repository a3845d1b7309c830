import Foundation
import ReflowInterpreter

extension Library {
    /// Lists, byte counts and measurements.
    mutating func addQuantityStyles() {
        define(choices: ListStyle.Real.ListType.self)
        define(choices: ListStyle.Real.Width.self)
        define(choices: ByteCountFormatStyle.Style.self)
        define(options: ByteCountFormatStyle.Units.self)
        define(choices: UnitWidth.self)
        let bytes: String = """
            style: ByteCountFormatStyle.Style = .file, allowedUnits: ByteCountFormatStyle.Units = .all,
                spellsOutZero: Bool = true, includesActualByteCount: Bool = false, locale: Locale? = nil
            """
        let measure: String = """
            width: \(UnitWidth.typeName), locale: Locale? = nil, usage: Any = .general, hidesScaleName: Bool = false,
                numberFormatStyle: FloatingPointFormatStyle? = nil
            """
        define(style: ListStyle.self)
        define(style: ByteCountStyle.self) { $0.initializer("init(\(bytes))") { try $0.byteCountStyle() } }
        define(style: MeasurementStyle.self) { $0.initializer("init(\(measure))") { try $0.measurementStyle() } }
        bridge("FormatStyle", as: Value.self) { type in
            type.staticMethod("byteCount(\(bytes)) -> ByteCountFormatStyle") { try $0.byteCountStyle() }
            type.staticMethod("measurement(\(measure)) -> Measurement.FormatStyle") { try $0.measurementStyle() }
            type.staticMethod(
                """
                list(memberStyle: FormatStyle? = nil, type: ListFormatStyle.ListType, width: ListFormatStyle.Width = .standard)
                    -> ListFormatStyle
                """
            ) {
                try ListStyle(
                    memberStyle: $0.value("memberStyle"), type: $0.required("type"), width: $0.required("width"))
            }
        }
    }
}

extension Call {
    fileprivate mutating func byteCountStyle() throws -> ByteCountStyle {
        try ByteCountStyle(
            base: ByteCountFormatStyle(
                style: required("style"), allowedUnits: required("allowedUnits"),
                spellsOutZero: required("spellsOutZero"),
                includesActualByteCount: required("includesActualByteCount"), locale: .posix),
            locale: optional("locale"))
    }

    fileprivate mutating func measurementStyle() throws -> MeasurementStyle {
        guard let usage = try MeasurementStyle.usages[required("usage")] else { throw Mismatch() }
        return try MeasurementStyle(
            width: required("width"), locale: optional("locale"), usage: usage,
            hidesScaleName: required("hidesScaleName"),
            number: optional("numberFormatStyle"))
    }
}
