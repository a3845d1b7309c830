import ReflowInterpreter

/// A length of time, however a scheduler spells it.
struct Delay: NativeValue, Equatable {
    static let typeName: Symbol = "DispatchTimeInterval"
    static let units: [Symbol: Double] = [
        "seconds": 1, "milliseconds": 1e-3, "microseconds": 1e-6, "nanoseconds": 1e-9,
    ]

    let seconds: Double

    var nativeDescription: String { "\(seconds) seconds" }

    static func convert(_ value: Value, in interpreter: Interpreter) throws -> Delay? {
        if let span = value.native(Delay.self) ?? value.asDouble.map(Delay.init) { return span }
        if let duration = value.native(Duration.self) { return Delay(seconds: duration / .seconds(1)) }
        // What is unknown has had its warning, and takes no time.
        if interpreter.relying(on: value).isUnknown { return Delay(seconds: 0) }
        guard case .implicit(let chain) = value else { return nil }
        if chain.soleName == "never" { return Delay(seconds: .infinity) }
        // Apps add their own constants to each of these.
        for type: Symbol in ["Duration", typeName, "Double", "UInt64"] {
            if let resolved = try interpreter.resolve(chain, as: type) { return try convert(resolved, in: interpreter) }
        }
        return nil
    }
}
