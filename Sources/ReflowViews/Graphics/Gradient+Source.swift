import ReflowInterpreter
import ReflowLayout

extension Gradient {
    /// SwiftUI's gradients, each with the ways of saying where its colours lie.
    static let kinds: [(name: String, geometry: [String])] = [
        ("LinearGradient", ["startPoint: UnitPoint, endPoint: UnitPoint"]),
        ("RadialGradient", ["center: UnitPoint = .center, startRadius: CGFloat = 0, endRadius: CGFloat"]),
        (
            "AngularGradient",
            [
                "center: UnitPoint = .center, startAngle: Angle = .zero, endAngle: Angle = .zero",
                "center: UnitPoint = .center, angle: Angle",
            ]
        ),
        (
            "EllipticalGradient",
            ["center: UnitPoint = .center, startRadiusFraction: CGFloat = 0, endRadiusFraction: CGFloat = 0.5"]
        ),
    ]

    /// Each takes a gradient, colours or stops.
    static func forms(named name: String, first: String, geometry: [String]) -> String {
        ["colors: [Color]", first + ": Gradient", "stops: [Gradient.Stop]"].flatMap { colors in
            geometry.map { "\(name)(\(colors), \($0))" }
        }.joined(separator: "; ")
    }

    /// Reads a call that makes a gradient of this kind, a plain `Gradient`, or one stop.
    static func paint(ofKind kind: String, _ call: inout Call) throws -> Paint {
        defer { _ = call.rest() }
        let stops = try stops(&call)
        guard !stops.isEmpty else { return Paint(.unknown(kind)) }
        var gradient = Gradient(stops: stops.sorted { $0.location < $1.location })
        let center: UnitPoint = try call.drawn("center") ?? .center
        switch kind {
        case "LinearGradient":
            gradient.geometry = .linear(
                start: try call.drawn("startPoint") ?? .top, end: try call.drawn("endPoint") ?? .bottom)
        case "RadialGradient":
            gradient.geometry = .radial(
                center: center, start: try call.drawnNumber("startRadius") ?? 0,
                end: try call.drawnNumber("endRadius") ?? 0)
        case "EllipticalGradient":
            gradient.geometry = .elliptical(
                center: center, start: try call.drawnNumber("startRadiusFraction") ?? 0,
                end: try call.drawnNumber("endRadiusFraction") ?? 0.5)
        case "AngularGradient":
            let start = try call.radians("startAngle") ?? call.radians("angle") ?? 0
            let end = try call.radians("endAngle") ?? start
            gradient.geometry = .angular(center: center, start: start, end: end == start ? start + 2 * .pi : end)
        case "MeshGradient": gradient.geometry = .linear(start: .topLeading, end: .bottomTrailing)
        default: break
        }
        return Paint(.gradient(gradient))
    }

    private static func stops(_ call: inout Call) throws -> [Stop] {
        let interpreter = call.interpreter
        func stops(in value: Value, as type: Symbol) throws -> [Stop] {
            if case .gradient(let whole) = try interpreter.paint(of: value, as: type).source { whole.stops } else { [] }
        }
        if let color = call.value("color") {
            let location = try call.drawnNumber("location") ?? 0
            return [Stop(paint: try interpreter.paint(of: color, as: "Color"), location: location)]
        }
        if let colors: [Value] = try call.drawn("colors") {
            return try colors.enumerated().map {
                Stop(
                    paint: try interpreter.paint(of: $1, as: "Color"),
                    location: Double($0) / Double(max(1, colors.count - 1)))
            }
        }
        if let given: [Value] = try call.drawn("stops") {
            return try given.flatMap { try stops(in: $0, as: "Gradient.Stop") }
        }
        return try (call.value("gradient") ?? call.value()).map { try stops(in: $0, as: "Gradient") } ?? []
    }
}
