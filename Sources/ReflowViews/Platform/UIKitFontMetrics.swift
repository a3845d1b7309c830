import ReflowInterpreter
import ReflowLayout

/// A `UIFontMetrics`.
struct UIKitFontMetrics: NativeValue, Equatable {
    static let typeName: Symbol = "UIFontMetrics"

    let style: TextStyle

    static func define(_ type: inout NativeMembers) {
        type.initializer("init(forTextStyle textStyle: UIFont.TextStyle)") {
            UIKitFontMetrics(style: try $0.required("forTextStyle")).asValue
        }
        type.constant("default", UIKitFontMetrics(style: .body))
        type.method("scaledValue(for value: CGFloat, compatibleWith traits: UITraitCollection? = nil) -> CGFloat") {
            call in
            let scale: Double = try call.interpreter.runtime.deviceTraits.scale
            return .double(
                try call.this(UIKitFontMetrics.self).style.scaled(
                    call.required("for"), at: call.typeSize(), scale: scale))
        }
        type.method(
            """
            scaledFont(for font: UIFont, maximumPointSize: CGFloat = .infinity,
                compatibleWith traits: UITraitCollection? = nil)
            """
        ) { call in
            let font: UIKitFont = try call.required("for")
            let factor: Double = try call.this(UIKitFontMetrics.self).style.scaleFactor(at: call.typeSize())
            let size: Double = factor == 1 ? font.description.size : (font.description.size * factor).rounded()
            return font.resized(to: min(size, try call.length("maximumPointSize", allowsInfinity: true) ?? .infinity))
                .asValue
        }
    }
}
