import ReflowInterpreter
import ReflowLayout

extension Point: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Point? {
        try PointValue.convert(value, in: interpreter).map { Point(x: $0.x, y: $0.y) }
    }

    package var asValue: Value { Value(PointValue(x: x, y: y)) }
}
