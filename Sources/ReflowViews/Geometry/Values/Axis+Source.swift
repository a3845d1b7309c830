import ReflowInterpreter
import ReflowLayout

extension Axis: NativeValue {
    package static let typeName: Symbol = "Axis"

    package var nativeDescription: String { self == .horizontal ? "horizontal" : "vertical" }
}
