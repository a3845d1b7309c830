import ReflowInterpreter

/// The one instance of a UIKit class such as `UIScreen`.
struct UIKitSingleton: NativeValue, Equatable {
    static let typeName: Symbol = "UIScreen"

    let typeName: Symbol
}
