import ReflowInterpreter

/// iOS 26's colours in light and dark mode, by Apple's Human Interface Guidelines.
extension Paint {
    package static let label: Paint = Paint(light: 0x000000, dark: 0xffffff)
    package static let secondaryLabel: Paint = Paint(light: 0x3c3c43, 0.6, dark: 0xebebf5, 0.6)
    package static let tertiaryLabel: Paint = secondaryLabel.fading(by: 0.5)
    package static let separator: Paint = Paint(light: 0x3c3c43, 0.29, dark: 0x545458, 0.6)
    package static let accent: Paint = Paint(.accent)
    package static let blue: Paint = Paint(light: 0x0088ff, dark: 0x0091ff)
    package static let green: Paint = Paint(light: 0x34c759, dark: 0x30d158)
    package static let red: Paint = Paint(light: 0xff383c, dark: 0xff4245)
    package static let white: Paint = Paint(hex: 0xffffff)
    package static let clear: Paint = Paint(hex: 0, opacity: 0)
    package static let background: Paint = Paint(light: 0xffffff, dark: 0x000000)
    /// A list's cards, and sheets.
    package static let raisedBackground: Paint = Paint(light: 0xffffff, dark: 0x1c1c1e)
    package static let groupedBackground: Paint = Paint(light: 0xf2f2f7, dark: 0x000000)
    package static let secondaryBackground: Paint = Paint(light: 0xf2f2f7, dark: 0x1c1c1e)
    package static let fill: Paint = Paint(light: 0x787880, 0.2, dark: 0x787880, 0.36)

    static let named: [String: Paint] = {
        var paints: [String: Paint] = [:]
        let hues: KeyValuePairs<String, (Int, Int)> = [
            "Orange": (0xff8d28, 0xff9230), "Yellow": (0xffcc00, 0xffd600), "Mint": (0x00c8b3, 0x00dac3),
            "Teal": (0x00c3d0, 0x00d2e0), "Cyan": (0x00c0e8, 0x3cd3fe), "Indigo": (0x6155f5, 0x6d7cff),
            "Purple": (0xcb30e0, 0xdb34f2), "Pink": (0xff2d55, 0xff375f), "Brown": (0xac7f5e, 0xb78a66),
            "Gray": (0x8e8e93, 0x8e8e93), "Gray2": (0xaeaeb2, 0x636366), "Gray3": (0xc7c7cc, 0x48484a),
            "Gray4": (0xd1d1d6, 0x3a3a3c), "Gray5": (0xe5e5ea, 0x2c2c2e), "Gray6": (0xf2f2f7, 0x1c1c1e),
        ]
        for (name, hex) in hues {
            paints[name.lowercased()] = Paint(light: hex.0, dark: hex.1)
            paints["system" + name] = Paint(light: hex.0, dark: hex.1)
        }
        func material(_ opacity: Double) -> Paint {
            Paint(.material(Paint(light: 0xf4f4f6, opacity, dark: 0x232325, opacity)))
        }
        let roles: [(paint: Paint, names: String)] = [
            (Paint.red, "red systemRed"), (Paint.green, "green systemGreen"), (Paint.blue, "blue systemBlue link"),
            (Paint(hex: 0), "black darkText"), (white, "white"), (white.fading(by: 0.6), "lightText"), (clear, "clear"),
            (Paint(hex: 0xaaaaaa), "lightGray"), (Paint(hex: 0x555555), "darkGray"), (Paint(hex: 0xff00ff), "magenta"),
            (label, "primary label"), (Paint(.foreground), "foreground"), (secondaryLabel, "secondary secondaryLabel"),
            (tertiaryLabel, "tertiary tertiaryLabel placeholder placeholderText"),
            (secondaryLabel.fading(by: 0.3), "quaternary quaternaryLabel"), (fill.fading(by: 0.4), "quinary"),
            (separator, "separator"), (Paint(light: 0xc6c6c8, dark: 0x38383a), "opaqueSeparator"),
            (accent, "accentColor accent"), (Paint(.tint), "tint tintColor selection"),
            (background, "background systemBackground windowBackground"),
            (secondaryBackground, "secondarySystemBackground"),
            (Paint(light: 0xffffff, dark: 0x2c2c2e), "tertiarySystemBackground"),
            (groupedBackground, "systemGroupedBackground"), (raisedBackground, "secondarySystemGroupedBackground"),
            (Paint(light: 0xf2f2f7, dark: 0x2c2c2e), "tertiarySystemGroupedBackground"),
            (fill, "fill systemFill"), (fill.fading(by: 0.8), "secondarySystemFill"),
            (fill.fading(by: 0.6), "tertiarySystemFill"), (fill.fading(by: 0.4), "quaternarySystemFill"),
            (material(0.45), "ultraThinMaterial ultraThin"), (material(0.6), "thinMaterial thin"),
            (material(0.8), "regularMaterial regular bar"), (material(0.88), "thickMaterial thick"),
            (material(0.95), "ultraThickMaterial ultraThick"),
        ]
        for (paint, names) in roles { for name in names.split(separator: " ") { paints[String(name)] = paint } }
        return paints
    }()

    /// What source would call it, for reports.
    package var name: String {
        switch source {
        case .asset(let name, _), .unknown(let name): return name
        case .gradient: return "a gradient"
        case .material: return "a material"
        default: break
        }
        if let known = Self.named.filter({ $0.value == self }).keys.min(by: { ($0.count, $0) < ($1.count, $1) }) {
            return self == .label ? "primary" : self == .blue ? "blue" : known
        }
        let digits = [red, green, blue].map {
            String(256 + Int((min(max($0, 0), 1) * 255).rounded()), radix: 16).dropFirst()
        }
        return "#" + digits.joined() + (opacity < 1 ? " at \(Int((max(0, opacity) * 100).rounded()))%" : "")
    }

    /// UIKit's plain names are pure colours, and not the system's.
    static let pureColors: [String: Int] = [
        "red": 0xff0000, "green": 0x00ff00, "blue": 0x0000ff, "yellow": 0xffff00, "cyan": 0x00ffff,
        "orange": 0xff8000, "purple": 0x800080, "brown": 0x996633, "gray": 0x808080,
    ]

    /// Whether an argument of `background` or `overlay` is a style, and so no view to lay out.
    static func isStyle(_ value: Value, in interpreter: Interpreter) -> Bool {
        if case .implicit = value { return true }
        return value.isNil || value.native(ColorValue.self) != nil || interpreter.conforms(value, to: "ShapeStyle")
    }

    /// With `.tint` and `.foreground` replaced by the styles in force.
    func inheriting(_ style: StyleOptions) -> Paint {
        switch source {
        case .tint: style.tint.fading(by: opacity)
        case .foreground: style.foreground.fading(by: opacity)
        case .gradient(let gradient): Paint(.gradient(gradient.recolored { $0.inheriting(style) }))
        default: self
        }
    }
}
