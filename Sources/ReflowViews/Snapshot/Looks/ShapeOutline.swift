import ReflowLayout

/// The outline of something that is drawn, whatever its frame turns out to be.
package enum ShapeOutline: Sendable, Hashable {
    package enum Alteration: Sendable, Hashable {
        case inset(Double)
        case trim(from: Double, to: Double)
        case transform(Transform, anchor: UnitPoint)
        case size(Size)
        /// A second outline in the same path.
        case adding(ShapeOutline, isHole: Bool)
    }

    case rectangle(cornerRadius: Double)
    case capsule
    case ellipse
    /// As large as fits, in the middle.
    case circle
    /// The radii of the corners, clockwise from the top left.
    case corners([Double])
    /// Measured from the frame's top left corner.
    case path(VectorPath)
    case deferred(DeferredOutline)
    /// Whichever shape `containerShape` gives.
    case container
    indirect case altered(ShapeOutline, Alteration)

    /// The outline in a frame. `evaluate` runs the source's own drawing code.
    package func path(in frame: Rect, evaluate: (DeferredOutline, Size) -> ShapeOutline) -> VectorPath {
        let side = min(frame.width, frame.height)
        switch self {
        case .rectangle(let radius): return VectorPath(frame, radii: [radius, radius, radius, radius])
        case .container: return VectorPath(frame, radii: [])
        case .capsule: return VectorPath(frame, radii: [side, side, side, side])
        case .corners(let radii): return VectorPath(frame, radii: radii)
        case .ellipse: return VectorPath(ellipseIn: frame)
        case .circle:
            return VectorPath(
                ellipseIn: Rect(x: frame.midX - side / 2, y: frame.midY - side / 2, width: side, height: side))
        case .path(let path): return path.applying(.translation(frame.origin))
        case .deferred(let outline): return evaluate(outline, frame.size).path(in: frame, evaluate: evaluate)
        case .altered(let base, .inset(let depth)):
            return base.tightened(by: depth).path(in: frame.inset(by: Insets(.all, depth)), evaluate: evaluate)
        case .altered(let base, .trim(let start, let end)):
            return base.path(in: frame, evaluate: evaluate).trimmed(from: start, to: end)
        case .altered(let base, .transform(let transform, let anchor)):
            return base.path(in: frame, evaluate: evaluate).applying(transform.about(anchor, of: frame))
        case .altered(let base, .size(let size)):
            return base.path(in: Rect(origin: frame.origin, size: size), evaluate: evaluate)
        case .altered(let base, .adding(let other, _)):
            var path = base.path(in: frame, evaluate: evaluate)
            path.segments += other.path(in: frame, evaluate: evaluate).segments
            return path
        }
    }

    func inheriting(_ style: StyleOptions) -> ShapeOutline {
        switch self {
        case .container: style.containerShape ?? .rectangle(cornerRadius: 0)
        case .altered(let base, let alteration): .altered(base.inheriting(style), alteration)
        default: self
        }
    }

    /// An inset shape's corners stay concentric with the shape's own.
    private func tightened(by depth: Double) -> ShapeOutline {
        switch self {
        case .rectangle(let radius) where radius > 0: .rectangle(cornerRadius: max(0, radius - depth))
        case .corners(let radii): .corners(radii.map { $0 > 0 ? max(0, $0 - depth) : 0 })
        default: self
        }
    }
}
