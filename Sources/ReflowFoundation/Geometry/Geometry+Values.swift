import Foundation
import ReflowInterpreter

extension CGFloat: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> CGFloat? {
        try Double.convert(value, in: interpreter).map { CGFloat($0) }
    }

    package var asValue: Value { .double(Double(self)) }
}

extension CGPoint: NativeValue {
    package static let typeName: Symbol = "CGPoint"

    package var nativeDescription: String { "(\(x), \(y))" }
}

extension CGSize: NativeValue {
    package static let typeName: Symbol = "CGSize"

    package var nativeDescription: String { "(\(width), \(height))" }
}

extension CGRect: NativeValue {
    package static let typeName: Symbol = "CGRect"

    package var nativeDescription: String { "(\(origin.x), \(origin.y), \(size.width), \(size.height))" }
}

extension CGRectEdge: Choice {
    package static let choices: Choices<Self> = Choices(
        "CGRectEdge", ["minXEdge": .minXEdge, "minYEdge": .minYEdge, "maxXEdge": .maxXEdge, "maxYEdge": .maxYEdge])
}

/// `CGVector`, which only Core Graphics has.
struct Vector: NativeValue, Equatable {
    static let typeName: Symbol = "CGVector"

    var dx: Double = 0
    var dy: Double = 0

    var nativeDescription: String { "(\(dx), \(dy))" }
}

/// `CLLocationCoordinate2D`, which apps keep in their models.
struct Coordinate: NativeValue, Equatable {
    static let typeName: Symbol = "CLLocationCoordinate2D"

    var latitude: Double
    var longitude: Double

    var nativeDescription: String { "CLLocationCoordinate2D(latitude: \(latitude), longitude: \(longitude))" }
}
