import Foundation
import ReflowFoundation
import ReflowInterpreter
import ReflowLayout

extension Rect: ValueConvertible {
    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Rect? {
        try CGRect.convert(value, in: interpreter).map {
            Rect(x: $0.origin.x, y: $0.origin.y, width: $0.size.width, height: $0.size.height)
        }
    }

    package var asValue: Value { Value(CGRect(x: x, y: y, width: width, height: height)) }
}
