import ReflowInterpreter

struct ScrollViewProxy: NativeValue, Equatable {
    static let typeName: Symbol = "ScrollViewProxy"
}
