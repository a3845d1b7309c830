import ReflowInterpreter
import ReflowLayout

extension TextStyle: NativeValue {
    package static let typeName: Symbol = "Font.TextStyle"

    package var nativeDescription: String { rawValue }
}
