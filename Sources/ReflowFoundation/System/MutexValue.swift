import ReflowInterpreter

/// The state behind a lock. There is one thread, so nothing is locked.
struct MutexValue: NativeValue {
    static let typeName: Symbol = "Mutex"

    let cell: Cell

    var nativeDescription: String { "Mutex" }
}
