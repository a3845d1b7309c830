import ReflowInterpreter

/// A `RectangleCornerRadii`.
struct CornerRadii: NativeValue, Equatable {
    static let typeName: Symbol = "RectangleCornerRadii"

    /// Clockwise from the top left.
    let radii: [Double]

    /// `suffix` ends each corner's label.
    init(_ call: inout Call, suffix: String = "") throws {
        radii = try ["topLeading", "topTrailing", "bottomTrailing", "bottomLeading"].map {
            max(0, try call.drawnNumber(Symbol($0 + suffix)) ?? 0)
        }
    }
}
