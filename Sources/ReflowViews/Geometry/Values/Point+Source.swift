import Foundation
import ReflowFoundation
import ReflowInterpreter
import ReflowLayout

extension Point: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Point? {
        try CGPoint.convert(value, in: interpreter).map { Point(x: $0.x, y: $0.y) }
    }

    package var asValue: Value { Value(CGPoint(x: x, y: y)) }
}
