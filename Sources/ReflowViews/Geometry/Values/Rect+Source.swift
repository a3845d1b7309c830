import ReflowInterpreter
import ReflowLayout

extension Rect: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Rect? {
        try RectValue.convert(value, in: interpreter).map { Rect(x: $0.x, y: $0.y, width: $0.width, height: $0.height) }
    }

    package var asValue: Value { Value(RectValue(x: x, y: y, width: width, height: height)) }
}
