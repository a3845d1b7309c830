import ReflowInterpreter

/// What a `ScrollViewReader` hands its content.
struct ScrollViewProxy: NativeValue {
    static let typeName: Symbol = "ScrollViewProxy"

    /// The position that has been asked for, until the layout has reached it.
    let request: Cell

    var nativeDescription: String { "ScrollViewProxy" }

    func isSame(as other: any NativeValue) -> Bool { (other as? ScrollViewProxy)?.request === request }
}
