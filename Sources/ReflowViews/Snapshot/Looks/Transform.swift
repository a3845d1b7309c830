import ReflowLayout

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// An affine transform, with the fields of a `CGAffineTransform`.
package struct Transform: Sendable, Hashable {
    package var a: Double
    package var b: Double
    package var c: Double
    package var d: Double
    package var tx: Double
    package var ty: Double

    package init(a: Double = 1, b: Double = 0, c: Double = 0, d: Double = 1, tx: Double = 0, ty: Double = 0) {
        (self.a, self.b, self.c, self.d, self.tx, self.ty) = (a, b, c, d, tx, ty)
    }

    package static let identity: Transform = Transform()

    package static func translation(_ offset: Point) -> Transform { Transform(tx: offset.x, ty: offset.y) }
    package static func scale(x: Double, y: Double) -> Transform { Transform(a: x, d: y) }

    package static func rotation(_ radians: Double) -> Transform {
        Transform(a: cos(radians), b: sin(radians), c: -sin(radians), d: cos(radians))
    }

    /// A turn about an axis in space, seen without perspective.
    static func rotation(_ radians: Double, axis: (x: Double, y: Double, z: Double)) -> Transform {
        let length = (axis.x * axis.x + axis.y * axis.y + axis.z * axis.z).squareRoot()
        guard length > 0 else { return .identity }
        let (x, y, z) = (axis.x / length, axis.y / length, axis.z / length)
        let (cosine, sine) = (cos(radians), sin(radians))
        let rest = 1 - cosine
        return Transform(
            a: cosine + x * x * rest, b: x * y * rest + z * sine, c: x * y * rest - z * sine, d: cosine + y * y * rest)
    }

    /// This transform first.
    package func followed(by next: Transform) -> Transform {
        let origin = next.apply(to: Point(x: tx, y: ty))
        return Transform(
            a: a * next.a + b * next.c, b: a * next.b + b * next.d, c: c * next.a + d * next.c,
            d: c * next.b + d * next.d, tx: origin.x, ty: origin.y)
    }

    package func about(_ anchor: UnitPoint, of frame: Rect) -> Transform {
        let pivot = frame.origin + anchor.point(in: frame.size)
        return Transform.translation(.zero - pivot).followed(by: self).followed(by: .translation(pivot))
    }

    package func apply(to point: Point) -> Point {
        Point(x: a * point.x + c * point.y + tx, y: b * point.x + d * point.y + ty)
    }

    /// The smallest upright rectangle around a transformed one.
    package func bounds(of frame: Rect) -> Rect {
        guard self != .identity else { return frame }
        let corners = [UnitPoint.topLeading, .topTrailing, .bottomLeading, .bottomTrailing].map {
            Rect(origin: apply(to: frame.origin + $0.point(in: frame.size)), size: .zero)
        }
        return corners.reduce(corners[0]) { $0.union($1) }
    }
}
