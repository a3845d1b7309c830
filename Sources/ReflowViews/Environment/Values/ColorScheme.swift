import ReflowInterpreter

package enum ColorScheme: String, NativeValue, CaseIterable {
    case light, dark

    package static let typeName: Symbol = "ColorScheme"
}
