import ReflowInterpreter

extension Duration: NativeValue {
    package static let typeName: Symbol = "Duration"

    var seconds: Double { self / .seconds(1) }
}

extension Library {
    mutating func addDuration() {
        bridge(Duration.self, conformances: ["Hashable", "Comparable", "Codable"]) { type in
            type.constant("zero: Duration", Duration.zero)
            for (name, parts) in [
                "seconds": 1, "milliseconds": 1000, "microseconds": 1_000_000, "nanoseconds": 1_000_000_000,
            ] {
                type.staticMethod("\(name)(_ amount: Double) -> Duration") { call in
                    let amount: Value = try call.required()
                    return try call.scaled(.seconds(1) / parts, by: amount)
                }
            }
            type.initializer("init(secondsComponent: Int64, attosecondsComponent: Int64)") {
                try Duration(
                    secondsComponent: Int64($0.required("secondsComponent") as Int),
                    attosecondsComponent: Int64($0.required("attosecondsComponent") as Int))
            }
            type.property("components: (seconds: Int64, attoseconds: Int64)") {
                let parts: [Value] = [.int(Int($0.components.seconds)), .int(Int($0.components.attoseconds))]
                return Value.tuple(Tuple(parts, labels: ["seconds", "attoseconds"]))
            }
            type.addArithmetic()
        }
    }
}

extension Bridge<Duration> {
    fileprivate mutating func addArithmetic() {
        operation("< (left: Duration, right: Duration) -> Bool") { (left: Duration, right: Duration) in left < right }
        staticMethod("+ (left: Duration, right: Duration) -> Duration") {
            try $0.checked(($0.required() as Duration) + $0.required())
        }
        staticMethod("- (left: Duration, right: Duration) -> Duration") {
            try $0.checked(($0.required() as Duration) - $0.required())
        }
        staticMethod("* (left: Duration, right: Double) -> Duration") {
            try $0.scaled($0.required(), by: $0.required())
        }
        staticMethod("/ (left: Duration, right: Double) -> Duration") { call in
            let (duration, divisor): (Duration, Double) = try (call.required(), call.required())
            try call.check(seconds: duration.seconds / divisor)
            return Int(exactly: divisor).map { duration / $0 } ?? duration / divisor
        }
        operation("/ (left: Duration, right: Duration) -> Double") { (left: Duration, right: Duration) in left / right }
    }
}

extension Call {
    fileprivate func scaled(_ duration: Duration, by factor: Value) throws -> Duration {
        guard let number = factor.asDouble else { throw Mismatch() }
        try check(seconds: duration.seconds * number)
        if let whole = Int(exactly: number) {
            return duration * (factor.isNumberLiteral ? whole : factor.asInt ?? whole)
        }
        return duration == .seconds(1) ? .seconds(number) : duration * number
    }

    fileprivate func checked(_ duration: Duration) throws -> Duration {
        try check(seconds: duration.seconds)
        return duration
    }

    fileprivate func check(seconds: Double) throws {
        guard abs(seconds) < 9.2e18 else { throw interpreter.trap("a Duration cannot hold \(seconds) seconds") }
    }
}
