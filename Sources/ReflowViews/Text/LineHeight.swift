import ReflowInterpreter

/// An `AttributedString.LineHeight`: the distance between baselines, as a multiple of the point size and some points.
struct LineHeight: NativeValue, Equatable {
    static let typeName: Symbol = "AttributedString.LineHeight"

    /// Nil leaves it to the font.
    var factor: Double?
    var points: Double = 0

    static func define(_ type: inout NativeMembers) {
        // Apple gives no figures for these.
        let presets: KeyValuePairs<Symbol, Double?> = ["variable": nil, "tight": 1, "normal": 1.2, "loose": 1.5]
        for (name, factor) in presets { type.constant(name, LineHeight(factor: factor)) }
        type.staticMethod("multiple(factor: CGFloat)") { LineHeight(factor: try $0.length("factor")).asValue }
        type.staticMethod("leading(increase: CGFloat)") {
            LineHeight(factor: 1, points: try $0.length("increase") ?? 0).asValue
        }
        type.staticMethod("exact(points: CGFloat)") {
            LineHeight(factor: 0, points: try $0.length("points") ?? 0).asValue
        }
    }

    func pitch(forSize size: Double) -> Double? { factor.map { min(max(0, size * $0 + points), 100_000) } }
}
