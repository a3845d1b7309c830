import ReflowInterpreter
import ReflowLayout

/// A `Font`. Its size is worked out only where it is used, since that depends on the type size there.
struct FontValue: NativeValue, Equatable {
    static let typeName: Symbol = "Font"

    enum Base: Sendable, Equatable {
        case style(TextStyle)
        case size(Double)
        /// A font of the app's own, which grows with a text style unless it has none.
        case custom(name: String, size: Double, relativeTo: TextStyle?)
        /// Made from a `UIFont`.
        case resolved(FontDescription)
    }

    var base: Base
    var variation: FontVariation = FontVariation()
    /// Points added to the leading, by `leading(.loose)` and `leading(.tight)`.
    var extraLeading: Double = 0

    init(_ base: Base) { self.base = base }

    var customName: String? { if case .custom(let name, _, _) = base { name } else { nil } }

    func description(for traits: Traits) -> FontDescription {
        var font: FontDescription
        switch base {
        case .style(let style): font = FontDescription(style, typeSize: traits.typeSize, platform: traits.platform)
        case .size(let size): font = FontDescription(size: size)
        case .resolved(let resolved): font = resolved
        case .custom(_, let size, let style):
            let factor: Double = style?.scaleFactor(at: traits.typeSize, on: traits.platform) ?? 1
            font = FontDescription(size: factor == 1 ? size : (size * factor).rounded())
            font.isCustom = true
        }
        font.leading = font.leading.map { $0 + extraLeading }
        return variation.applied(to: font)
    }

    static func define(_ type: inout NativeMembers) {
        for style in TextStyle.allCases { type.constant(Symbol(style.rawValue), FontValue(.style(style))) }
        type.constant("default", FontValue(.style(.body)))
        type.initializer { FontValue(.resolved(try $0.required(nil, as: UIKitFont.self).description)).asValue }
        type.staticMethod("system") { call in
            var font: FontValue = FontValue(try call.optional().map(Base.style) ?? .size(call.fontSize("size")))
            font.variation.weight = try call.optional("weight")
            font.variation.design = try call.optional("design")
            return font.asValue
        }
        type.staticMethod("custom") { call in
            let name: String = call.value()?.asString ?? "?"
            let isFixed: Bool = call.has("fixedSize")
            let size: Double = try call.fontSize(isFixed ? "fixedSize" : "size")
            return FontValue(
                .custom(name: name, size: size, relativeTo: isFixed ? nil : try call.optional("relativeTo") ?? .body)
            ).asValue
        }
        vary(&type, "weight") { $0.variation.weight = try $1.optional() }
        vary(&type, "width") { $0.variation.width = try $1.optional() }
        vary(&type, "bold") { $0.variation.isBold = try $1.optional() ?? true }
        vary(&type, "italic") { $0.variation.isItalic = try $1.optional() ?? true }
        vary(&type, "monospaced") { font, _ in font.variation.design = .monospaced }
        vary(&type, "monospacedDigit") { font, _ in font.variation.hasMonospacedDigits = true }
        vary(&type, "leading") { font, call in
            let leading: Symbol? = try call.optional()
            font.extraLeading = leading == "loose" ? 2 : leading == "tight" ? -2 : 0
        }
        for name in ["smallCaps", "lowercaseSmallCaps", "uppercaseSmallCaps"] as [Symbol] {
            vary(&type, name) { font, _ in font.variation.isUnmeasured = true }
        }
    }

    private static func vary(
        _ type: inout NativeMembers, _ name: Symbol,
        _ change: @escaping @Sendable (inout FontValue, inout Call) throws -> Void
    ) {
        type.method(name) { call in
            var font: FontValue = try call.this()
            try change(&font, &call)
            return font.asValue
        }
    }
}

extension Call {
    /// Takes a font size, within what can be laid out.
    mutating func fontSize(_ label: Symbol?) throws -> Double { min(max(0, try length(label) ?? 17), 100_000) }
}
