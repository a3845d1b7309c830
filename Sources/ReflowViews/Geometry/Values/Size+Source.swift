import Foundation
import ReflowFoundation
import ReflowInterpreter
import ReflowLayout

extension Size: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Size? {
        try CGSize.convert(value, in: interpreter).map { Size(width: $0.width, height: $0.height) }
    }

    package var asValue: Value { Value(CGSize(width: width, height: height)) }
}
