import ReflowInterpreter
import ReflowLayout

extension SymbolScale: NativeValue {
    package static let typeName: Symbol = "Image.Scale"
}
