import ReflowInterpreter
import ReflowLayout

extension Size: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Size? {
        try SizeValue.convert(value, in: interpreter).map { Size(width: $0.width, height: $0.height) }
    }

    package var asValue: Value { Value(SizeValue(width: width, height: height)) }
}
