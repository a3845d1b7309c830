import Foundation
import ReflowInterpreter

extension Library {
    mutating func addGeometry() {
        bridge(CGPoint.self, conformances: ["Hashable", "Codable"]) { type in
            type.initializer("init(x: CGFloat, y: CGFloat)") {
                try CGPoint(x: $0.required("x") as Double, y: $0.required("y") as Double)
            }
            type.initializer("init()") { _ in CGPoint.zero }
            type.constant("zero: CGPoint", CGPoint.zero)
            type.field("x: CGFloat", \.x)
            type.field("y: CGFloat", \.y)
            type.method("equalTo(_ other: CGPoint) -> Bool") { try $0 == $1.required() }
        }
        bridge(CGSize.self, conformances: ["Hashable", "Codable"]) { type in
            type.initializer("init(width: CGFloat, height: CGFloat)") {
                try CGSize(width: $0.required("width") as Double, height: $0.required("height") as Double)
            }
            type.initializer("init()") { _ in CGSize.zero }
            type.constant("zero: CGSize", CGSize.zero)
            type.field("width: CGFloat", \.width)
            type.field("height: CGFloat", \.height)
            type.method("equalTo(_ other: CGSize) -> Bool") { try $0 == $1.required() }
        }
        bridge(CGRect.self, conformances: ["Hashable", "Codable"]) { type in
            type.addProperties()
            type.addMethods()
        }
        define(choices: CGRectEdge.self)
        bridge(Vector.self, conformances: ["Hashable"]) { type in
            type.initializer("init(dx: CGFloat = 0, dy: CGFloat = 0)") {
                try Vector(dx: $0.required("dx"), dy: $0.required("dy"))
            }
            type.constant("zero: CGVector", Vector())
            type.field("dx: CGFloat", \.dx)
            type.field("dy: CGFloat", \.dy)
        }
        bridge(Coordinate.self) { type in
            type.initializer("init(latitude: Double = 0, longitude: Double = 0)") {
                try Coordinate(latitude: $0.required("latitude"), longitude: $0.required("longitude"))
            }
            type.field("latitude: Double", \.latitude)
            type.field("longitude: Double", \.longitude)
            type.property("coordinate: CLLocationCoordinate2D") { $0 }
        }
        alias("CLLocation", for: Coordinate.typeName)
        alias("CLLocationDegrees", for: "Double")
    }
}

extension Bridge<CGRect> {
    fileprivate mutating func addProperties() {
        initializer("init(x: CGFloat, y: CGFloat, width: CGFloat, height: CGFloat)") {
            try CGRect(
                x: $0.required("x") as Double, y: $0.required("y") as Double, width: $0.required("width") as Double,
                height: $0.required("height") as Double)
        }
        initializer("init(origin: CGPoint, size: CGSize)") {
            try CGRect(origin: $0.required("origin"), size: $0.required("size"))
        }
        initializer("init()") { _ in CGRect.zero }
        constant("zero: CGRect", CGRect.zero)
        constant("null: CGRect", CGRect.null)
        constant("infinite: CGRect", CGRect.infinite)
        field("origin: CGPoint", \.origin)
        field("size: CGSize", \.size)
        property("width: CGFloat") { $0.width }
        property("height: CGFloat") { $0.height }
        property("minX: CGFloat") { $0.minX }
        property("midX: CGFloat") { $0.midX }
        property("maxX: CGFloat") { $0.maxX }
        property("minY: CGFloat") { $0.minY }
        property("midY: CGFloat") { $0.midY }
        property("maxY: CGFloat") { $0.maxY }
        property("isNull: Bool") { $0.isNull }
        property("isEmpty: Bool") { $0.isEmpty }
        property("isInfinite: Bool") { $0.isInfinite }
        property("standardized: CGRect") { $0.standardized }
        property("integral: CGRect") { $0.integral }
    }

    fileprivate mutating func addMethods() {
        method("insetBy(dx: CGFloat, dy: CGFloat) -> CGRect") {
            try $0.insetBy(dx: $1.required("dx"), dy: $1.required("dy"))
        }
        method("offsetBy(dx: CGFloat, dy: CGFloat) -> CGRect") {
            try $0.offsetBy(dx: $1.required("dx"), dy: $1.required("dy"))
        }
        method("union(_ other: CGRect) -> CGRect") { try $0.union($1.required()) }
        method("intersection(_ other: CGRect) -> CGRect") {
            try $0.ordered.intersection(($1.required() as CGRect).ordered)
        }
        method("intersects(_ other: CGRect) -> Bool") { try $0.ordered.intersects(($1.required() as CGRect).ordered) }
        method("equalTo(_ other: CGRect) -> Bool") { try $0.standardized == ($1.required() as CGRect).standardized }
        method("contains(_ other: CGRect) -> Bool") { try $0.ordered.contains(($1.required() as CGRect).ordered) }
        method("contains(_ point: CGPoint) -> Bool") { try $0.ordered.contains($1.required() as CGPoint) }
        method("divided(atDistance: CGFloat, from edge: CGRectEdge) -> (slice: CGRect, remainder: CGRect)") {
            let parts = try $0.divided(atDistance: $1.required("atDistance"), from: $1.required("from"))
            return Value.tuple(Tuple([parts.slice.asValue, parts.remainder.asValue], labels: ["slice", "remainder"]))
        }
    }
}

extension CGRect {
    /// On Linux, comparing rectangles traps unless their edges are in order, which with a NaN they are not.
    fileprivate var ordered: CGRect { minX <= maxX && minY <= maxY ? self : .null }
}
