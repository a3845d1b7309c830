import ReflowInterpreter

/// A colour in sRGB, a gradient or a material. Its channels are one flat colour that stands for it in light mode.
package struct Paint: Sendable, Hashable {
    /// What the paint really is. Catalogs are read only when a picture is made, so that no layout waits for them.
    package indirect enum Source: Sendable, Hashable {
        case flat
        case adaptive(light: Paint, dark: Paint)
        /// A colour in an asset catalog, with the place that names it.
        case asset(String, SourcePosition)
        /// The app's accent colour, the tint in force, and the foreground style in force.
        case accent, tint, foreground
        case mix(Paint, Paint, share: Double)
        case gradient(Gradient)
        /// A veil over a blur of what lies behind.
        case material(Paint)
        /// A style that reflow could not work out, by name.
        case unknown(String)
    }

    package var red: Double
    package var green: Double
    package var blue: Double
    package var opacity: Double
    package private(set) var source: Source = .flat

    package init(red: Double, green: Double, blue: Double, opacity: Double = 1) {
        self.red = red
        self.green = green
        self.blue = blue
        self.opacity = opacity
    }

    package init(hex: Int, opacity: Double = 1) {
        self.init(
            red: Double(hex >> 16 & 255) / 255, green: Double(hex >> 8 & 255) / 255, blue: Double(hex & 255) / 255,
            opacity: opacity)
    }

    package init(_ source: Source) {
        switch source {
        case .adaptive(let paint, _), .material(let paint), .mix(let paint, _, _): self = paint
        case .gradient(let gradient): self = gradient.stops.first?.paint ?? Paint(hex: 0, opacity: 0)
        case .accent, .tint: self.init(hex: 0x0088ff)
        case .flat, .foreground: self.init(hex: 0)
        case .asset, .unknown: self.init(hex: 0x8e8e93)
        }
        self.source = source
    }

    package init(light: Int, _ lightOpacity: Double = 1, dark: Int, _ darkOpacity: Double = 1) {
        self.init(
            .adaptive(light: Paint(hex: light, opacity: lightOpacity), dark: Paint(hex: dark, opacity: darkOpacity)))
    }

    package func fading(by factor: Double) -> Paint {
        switch source {
        case .adaptive(let light, let dark):
            return Paint(.adaptive(light: light.fading(by: factor), dark: dark.fading(by: factor)))
        case .mix(let first, let second, let share):
            return Paint(.mix(first.fading(by: factor), second.fading(by: factor), share: share))
        case .gradient(let gradient): return Paint(.gradient(gradient.recolored { $0.fading(by: factor) }))
        case .material(let veil): return Paint(.material(veil.fading(by: factor)))
        default:
            var faded = self
            faded.opacity *= factor
            return faded
        }
    }

    /// The flat colour that lies a share of the way to another.
    package func blended(with other: Paint, by share: Double) -> Paint {
        func blend(_ channel: KeyPath<Paint, Double>) -> Double {
            self[keyPath: channel] + (other[keyPath: channel] - self[keyPath: channel]) * share
        }
        return Paint(red: blend(\.red), green: blend(\.green), blue: blend(\.blue), opacity: blend(\.opacity))
    }
}
