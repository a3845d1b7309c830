import ReflowInterpreter
import ReflowLayout

extension Axis: NativeValue {
    package static let typeName: Symbol = "Axis"

    package var nativeDescription: String { self == .horizontal ? "horizontal" : "vertical" }
}

extension Axes: NativeOptions {
    package static let typeName: Symbol = "Axis.Set"
    static var named: KeyValuePairs<Symbol, Axes> { ["horizontal": .horizontal, "vertical": .vertical] }
}
