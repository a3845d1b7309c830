import ReflowInterpreter

enum EditMode: String, NativeValue, CaseIterable {
    case inactive, transient, active

    static let typeName: Symbol = "EditMode"
}
