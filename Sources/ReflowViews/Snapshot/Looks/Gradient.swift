import ReflowLayout

/// Colours that run into each other across a frame.
package struct Gradient: Sendable, Hashable {
    package struct Stop: Sendable, Hashable {
        package var paint: Paint
        package var location: Double
    }

    package enum Geometry: Sendable, Hashable {
        case linear(start: UnitPoint, end: UnitPoint)
        /// The radii are in points.
        case radial(center: UnitPoint, start: Double, end: Double)
        /// The radii are shares of the frame's size.
        case elliptical(center: UnitPoint, start: Double, end: Double)
        /// In radians, clockwise from the right.
        case angular(center: UnitPoint, start: Double, end: Double)
    }

    /// In rising order.
    package var stops: [Stop]
    package var geometry: Geometry = .linear(start: .top, end: .bottom)

    package func recolored(_ change: (Paint) -> Paint) -> Gradient {
        Gradient(stops: stops.map { Stop(paint: change($0.paint), location: $0.location) }, geometry: geometry)
    }

    package func color(at location: Double) -> Paint {
        guard let next = stops.firstIndex(where: { $0.location > location }) else { return stops.last?.paint ?? .clear }
        guard next > 0 else { return stops[0].paint }
        let (from, to) = (stops[next - 1], stops[next])
        return from.paint.blended(with: to.paint, by: (location - from.location) / (to.location - from.location))
    }
}
