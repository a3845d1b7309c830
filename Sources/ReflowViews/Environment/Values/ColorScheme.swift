import ReflowInterpreter

enum ColorScheme: String, NativeValue, CaseIterable {
    case light, dark

    static let typeName: Symbol = "ColorScheme"
}
