import ReflowInterpreter
import ReflowLayout

extension Axes: NativeOptions {
    package static let typeName: Symbol = "Axis.Set"
    static var named: KeyValuePairs<Symbol, Axes> { ["horizontal": .horizontal, "vertical": .vertical] }
}
