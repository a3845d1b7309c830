import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareText() {
        viewType(TextValue.typeName, TextValue.define)
        library.define(FontValue.typeName, FontValue.define)
        library.define(cases: TextStyle.self) { type in
            type.constant("title1", TextStyle.title)
            type.constant("caption1", TextStyle.caption)
        }
        library.define(cases: FontDescription.Weight.self)
        library.define(cases: FontDescription.Design.self)
        library.define(cases: FontDescription.Width.self)
        library.define(LineHeight.typeName, LineHeight.define)
        library.define(cases: TextOptions.Case.self)
        library.define(cases: TextOptions.Legibility.self)
        library.define(cases: TextContent.Truncation.self)
        declareFontModifiers()
        declareLineModifiers()
    }

    private mutating func declareFontModifiers() {
        textOption("font(_ font: Font?)", keepsText: true) { call in
            let font: FontValue? = try call.optional()
            guard call.leftovers.isEmpty else { throw Call.Mismatch() }
            return { $0.font = font }
        }
        textValue("fontWeight(_ weight: Font.Weight?)", keepsText: true) { $0.variation.weight = $1 }
        textValue("fontDesign(_ design: Font.Design?)", keepsText: true) { $0.variation.design = $1 }
        textValue("fontWidth(_ width: Font.Width?)", keepsText: true) { $0.variation.width = $1 }
        textValue("bold(_ isActive: Bool = true)", keepsText: true) { $0.variation.isBold = $1 ?? true }
        textValue("italic(_ isActive: Bool = true)", keepsText: true) { $0.variation.isItalic = $1 ?? true }
        textValue("monospaced(_ isActive: Bool = true)", keepsText: true) {
            $0.variation.design = $1 ?? true ? .monospaced : nil
        }
        textOption("monospacedDigit()", keepsText: true) { _ in { $0.variation.hasMonospacedDigits = true } }
        textOption("textScale(_ scale: Text.Scale, isEnabled: Bool = true)", keepsText: true) { call in
            let isSecondary = try call.optional() == Symbol("secondary")
            let isEnabled: Bool = try call.optional("isEnabled") ?? true
            return { if isEnabled { $0.hasSecondaryScale = isSecondary } }
        }
        textLength("tracking(_ tracking: CGFloat)", keepsText: true) { $0.tracking = $1 == 0 ? nil : $1 }
        textLength("kerning(_ kerning: CGFloat)", keepsText: true) { $0.kerning = $1 ?? 0 }
        textLength("baselineOffset(_ baselineOffset: CGFloat)", keepsText: true) { $0.baselineOffset = $1 ?? 0 }
    }

    private mutating func declareLineModifiers() {
        textOption("lineLimit(_ number: Int?); lineLimit(_ limit: Int, reservesSpace: Bool)") { call in
            var limits: (lower: Int?, upper: Int?) = (nil, nil)
            if let range: ValueRange = try call.optional() {
                limits = (range.lower?.asInt, range.upper?.asInt.map { range.isClosed ? $0 : max(1, $0) - 1 })
            } else if let count: Int = try call.optional() {
                limits = (try call.optional("reservesSpace") == true ? count : nil, count)
            }
            return { [limits] in
                ($0.minimumLines, $0.maximumLines) = (limits.lower.map { min(max(0, $0), 100_000) }, limits.upper)
            }
        }
        textLength("lineSpacing(_ lineSpacing: CGFloat)") { $0.lineSpacing = $1 ?? 0 }
        textValue("lineHeight(_ lineHeight: AttributedString.LineHeight?)") { $0.lineHeight = $1 }
        textLength("minimumScaleFactor(_ factor: CGFloat)") { $0.minimumScaleFactor = $1 ?? 1 }
        textValue("allowsTightening(_ flag: Bool)") { $0.allowsTightening = $1 ?? false }
        textValue("truncationMode(_ mode: Text.TruncationMode)") { $0.truncation = $1 ?? .tail }
        textValue("textCase(_ textCase: Text.Case?)") { $0.textCase = $1 }
        modifier("multilineTextAlignment(strategy _: Text.AlignmentStrategy)") { _ in .none }
        modifier("multilineTextAlignment(_ alignment: TextAlignment)") {
            .setting("multilineTextAlignment", to: try $0.required())
        }
    }

    /// Declares a modifier of one optional argument, whose type `apply` decides.
    private mutating func textValue<Given: ValueConvertible & Sendable>(
        _ declarations: String, keepsText: Bool = false, apply: @escaping @Sendable (inout TextOptions, Given?) -> Void
    ) {
        textOption(declarations, keepsText: keepsText) { call in
            let given: Given? = try call.optional()
            return { apply(&$0, given) }
        }
    }

    /// Declares a modifier whose argument is a finite number.
    private mutating func textLength(
        _ declarations: String, keepsText: Bool = false, apply: @escaping @Sendable (inout TextOptions, Double?) -> Void
    ) {
        textOption(declarations, keepsText: keepsText) { call in
            let length: Double? = try call.length()
            return { apply(&$0, length) }
        }
    }

    private mutating func textOption(
        _ declarations: String, keepsText: Bool = false,
        parse: @escaping @Sendable (inout Call) throws -> @Sendable (inout TextOptions) -> Void
    ) {
        modifier(declarations, keepsText: keepsText) { call in
            let change: @Sendable (inout TextOptions) -> Void = try parse(&call)
            return .environment { change(&$0.text) }
        }
    }
}
