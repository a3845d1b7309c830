import ReflowInterpreter

/// A `FillStyle`.
struct FillRule: NativeValue, Equatable {
    static let typeName: Symbol = "FillStyle"

    let isEvenOdd: Bool
}
