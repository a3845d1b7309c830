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
        declareFontModifiers()
        declareLineModifiers()
    }

    private mutating func declareFontModifiers() {
        textOption("font", keepsText: true) { call in
            let font: FontValue? = try call.optional()
            guard call.leftovers.isEmpty else { throw Call.Mismatch() }
            return { $0.font = font }
        }
        textValue("fontWeight", keepsText: true) { $0.variation.weight = $1 }
        textValue("fontDesign", keepsText: true) { $0.variation.design = $1 }
        textValue("fontWidth", keepsText: true) { $0.variation.width = $1 }
        textValue("bold", keepsText: true) { $0.variation.isBold = $1 ?? true }
        textValue("italic", keepsText: true) { $0.variation.isItalic = $1 ?? true }
        textValue("monospaced", keepsText: true) { $0.variation.design = $1 ?? true ? .monospaced : nil }
        textOption("monospacedDigit", keepsText: true) { _ in { $0.variation.hasMonospacedDigits = true } }
        textLength("tracking", keepsText: true) { $0.tracking = $1 ?? 0 }
        textLength("kerning", keepsText: true) { $0.tracking = $1 ?? 0 }
        textLength("baselineOffset", keepsText: true) { $0.baselineOffset = $1 ?? 0 }
    }

    private mutating func declareLineModifiers() {
        textOption("lineLimit") { call in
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
        textLength("lineSpacing") { $0.lineSpacing = $1 ?? 0 }
        textLength("minimumScaleFactor") { $0.minimumScaleFactor = $1 ?? 1 }
        textValue("allowsTightening") { $0.allowsTightening = $1 ?? false }
        textValue("truncationMode") { (options: inout TextOptions, mode: Symbol?) in
            options.truncation = mode == "head" ? .head : mode == "middle" ? .middle : .tail
        }
        textValue("textCase") { (options: inout TextOptions, name: Symbol?) in
            options.textCase = name == "uppercase" ? .uppercase : name == "lowercase" ? .lowercase : nil
        }
        modifier("multilineTextAlignment") { .setting("multilineTextAlignment", to: try $0.required()) }
    }

    /// Declares a modifier of one optional argument, whose type `apply` decides.
    private mutating func textValue<Given: ValueConvertible & Sendable>(
        _ name: Symbol, keepsText: Bool = false, apply: @escaping @Sendable (inout TextOptions, Given?) -> Void
    ) {
        textOption(name, keepsText: keepsText) { call in
            let given: Given? = try call.optional()
            return { apply(&$0, given) }
        }
    }

    /// Declares a modifier whose argument is a finite number.
    private mutating func textLength(
        _ name: Symbol, keepsText: Bool = false, apply: @escaping @Sendable (inout TextOptions, Double?) -> Void
    ) {
        textOption(name, keepsText: keepsText) { call in
            let length: Double? = try call.length()
            return { apply(&$0, length) }
        }
    }

    private mutating func textOption(
        _ name: Symbol, keepsText: Bool = false,
        parse: @escaping @Sendable (inout Call) throws -> @Sendable (inout TextOptions) -> Void
    ) {
        modifier(name, keepsText: keepsText) { call in
            let change: @Sendable (inout TextOptions) -> Void = try parse(&call)
            return .environment { change(&$0.text) }
        }
    }
}
