import ReflowLayout

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Lines and cubic curves.
package struct VectorPath: Sendable, Hashable {
    package enum Segment: Sendable, Hashable {
        case move(Point)
        case line(Point)
        case curve(Point, Point, end: Point)
        case close

        var points: [Point] {
            switch self {
            case .move(let point), .line(let point): [point]
            case .curve(let first, let second, let end): [first, second, end]
            case .close: []
            }
        }
    }

    package var segments: [Segment] = []

    package init(_ segments: [Segment] = []) { self.segments = segments }

    /// It starts where SwiftUI's does, which is where `trim` counts from: a square one at the top left, and a rounded
    /// one in the middle of its right side.
    package init(_ frame: Rect, radii: [Double]) {
        let corners = [UnitPoint.topLeading, .topTrailing, .bottomTrailing, .bottomLeading]
        guard radii.contains(where: { $0 > 0 }) else {
            addLines(corners.map { frame.origin + $0.point(in: frame.size) })
            segments.append(.close)
            return
        }
        segments = [.move(Point(x: frame.maxX, y: frame.midY))]
        for (turn, corner) in [2, 3, 0, 1].enumerated() {
            let radius = max(0, min(radii[corner], min(frame.width, frame.height) / 2))
            let center = corners[corner].point(in: frame.size.inset(by: Insets(.all, radius)))
            addArc(
                center: frame.origin + center + Point(x: radius, y: radius), radius: radius,
                from: Double(turn) * .pi / 2, by: .pi / 2)
        }
        segments.append(.close)
    }

    package init(ellipseIn frame: Rect) {
        addArc(center: .zero, radius: 0.5, from: 0, by: 2 * .pi)
        segments.append(.close)
        self = applying(Transform(a: frame.width, d: frame.height, tx: frame.midX, ty: frame.midY))
    }

    var currentPoint: Point? { segments.last?.points.last }

    /// Control points count too.
    package var bounds: Rect {
        let spots = segments.flatMap(\.points).map { Rect(origin: $0, size: .zero) }
        return spots.reduce(spots.first ?? .zero) { $0.union($1) }
    }

    package mutating func addLines(_ points: [Point]) {
        segments += points.enumerated().map { $0 == 0 ? .move($1) : .line($1) }
    }

    /// Angles are in radians, and grow clockwise on the screen.
    package mutating func addArc(center: Point, radius: Double, from start: Double, by sweep: Double) {
        guard sweep.isFinite else { return }
        func point(at angle: Double, ahead: Double = 0) -> Point {
            Point(
                x: center.x + radius * (cos(angle) - ahead * sin(angle)),
                y: center.y + radius * (sin(angle) + ahead * cos(angle)))
        }
        segments.append(currentPoint == nil ? .move(point(at: start)) : .line(point(at: start)))
        let sweep = min(max(sweep, -2 * .pi), 2 * .pi)
        let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-9).rounded(.up)))
        let step = sweep / Double(count)
        let handle = 4 / 3 * tan(step / 4)
        for index in 0..<count {
            let angle = start + step * Double(index)
            segments.append(
                .curve(
                    point(at: angle, ahead: handle), point(at: angle + step, ahead: -handle),
                    end: point(at: angle + step)))
        }
    }

    /// Rounds the corner between the current point, `corner` and `end`.
    mutating func addArc(corner: Point, toward end: Point, radius: Double) {
        let start = currentPoint ?? corner
        let entry = atan2(corner.y - start.y, corner.x - start.x)
        let turn = (atan2(end.y - corner.y, end.x - corner.x) - entry).remainder(dividingBy: 2 * .pi)
        guard start != corner, abs(turn) > 1e-6, abs(turn) < .pi - 1e-6 else { return segments.append(.line(corner)) }
        let lead = radius * tan(abs(turn) / 2)
        let inward = entry + (turn > 0 ? .pi : -.pi) / 2
        let center = Point(
            x: corner.x - lead * cos(entry) + radius * cos(inward),
            y: corner.y - lead * sin(entry) + radius * sin(inward))
        addArc(center: center, radius: radius, from: inward + .pi, by: turn)
    }

    package mutating func addQuadCurve(to end: Point, control: Point) {
        segments.append(
            .curve(Self.between(currentPoint ?? control, control, 2 / 3), Self.between(end, control, 2 / 3), end: end))
    }

    package func applying(_ transform: Transform) -> VectorPath {
        VectorPath(
            segments.map { segment in
                switch segment {
                case .move(let point): .move(transform.apply(to: point))
                case .line(let point): .line(transform.apply(to: point))
                case .curve(let first, let second, let end):
                    .curve(transform.apply(to: first), transform.apply(to: second), end: transform.apply(to: end))
                case .close: .close
                }
            })
    }

    /// The part between two shares of the whole length.
    package func trimmed(from start: Double, to end: Double) -> VectorPath {
        guard start > 0 || end < 1 else { return self }
        let pieces = straightPieces
        let lengths = pieces.map { hypot($1.x - $0.x, $1.y - $0.y) }
        let total = lengths.reduce(0, +)
        var (result, passed) = (VectorPath(), 0.0)
        for ((from, to), length) in zip(pieces, lengths) where length > 0 {
            let (first, last) = (max(0, (start * total - passed) / length), min(1, (end * total - passed) / length))
            passed += length
            guard first < last else { continue }
            let entry = Self.between(from, to, first)
            if result.currentPoint != entry { result.segments.append(.move(entry)) }
            result.segments.append(.line(last == 1 ? to : Self.between(from, to, last)))
        }
        return result
    }

    private var straightPieces: [(Point, Point)] {
        var pieces: [(Point, Point)] = []
        var (origin, pen) = (Point.zero, Point.zero)
        for segment in segments {
            var stops = segment.points
            switch segment {
            case .move(let point): (origin, pen, stops) = (point, point, [])
            case .line: break
            case .close: stops = [origin]
            case .curve:
                stops = (1...24).map { [controls = [pen] + stops] step in
                    var points = controls
                    while points.count > 1 {
                        points = zip(points, points.dropFirst()).map { Self.between($0, $1, Double(step) / 24) }
                    }
                    return points[0]
                }
            }
            for stop in stops {
                pieces.append((pen, stop))
                pen = stop
            }
        }
        return pieces
    }

    private static func between(_ from: Point, _ to: Point, _ share: Double) -> Point {
        Point(x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share)
    }
}
