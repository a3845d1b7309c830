import ReflowInterpreter

#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension Library {
    mutating func addMath() {
        let unary: [(String, @Sendable (Double) -> Double)] = [
            ("sqrt", { $0.squareRoot() }), ("floor", { $0.rounded(.down) }), ("ceil", { $0.rounded(.up) }),
            ("round", { $0.rounded() }), ("trunc", { $0.rounded(.towardZero) }),
            ("rint", { $0.rounded(.toNearestOrEven) }),
            ("fabs", { $0.magnitude }), ("sin", { sin($0) }), ("cos", { cos($0) }), ("tan", { tan($0) }),
            ("asin", { asin($0) }), ("acos", { acos($0) }), ("atan", { atan($0) }), ("sinh", { sinh($0) }),
            ("cosh", { cosh($0) }), ("tanh", { tanh($0) }), ("exp", { exp($0) }), ("exp2", { exp2($0) }),
            ("log", { log($0) }), ("log2", { log2($0) }), ("log10", { log10($0) }), ("log1p", { log1p($0) }),
            ("cbrt", { cbrt($0) }),
        ]
        for (name, body) in unary {
            function("\(name)<T: FloatingPoint>(_ x: T) -> T; \(name)f(_ x: Float) -> Float") { call in
                try call.real { body(try $0.required()) }
            }
        }
        let binary: [(String, @Sendable (Double, Double) -> Double)] = [
            ("pow", { pow($0, $1) }), ("atan2", { atan2($0, $1) }), ("hypot", { hypot($0, $1) }),
            ("fmod", { $0.truncatingRemainder(dividingBy: $1) }), ("remainder", { $0.remainder(dividingBy: $1) }),
            ("fmin", { .minimum($0, $1) }), ("fmax", { .maximum($0, $1) }),
            ("copysign", { Double(signOf: $1, magnitudeOf: $0) }),
        ]
        for (name, body) in binary {
            function("\(name)<T: FloatingPoint>(_ x: T, _ y: T) -> T; \(name)f(_ x: Float, _ y: Float) -> Float") {
                call in
                try call.real { try body($0.required(), $0.required()) }
            }
        }
        function("lround(_ x: Double) -> Int") { .int(lround(try $0.required())) }
        function("modf<T: FloatingPoint>(_ x: T) -> (T, T)") { call in
            let (whole, fraction): (Double, Double) = modf(try call.required())
            return .tuple(Tuple([.double(whole), .double(fraction)]))
        }
        function("arc4random() -> UInt32") { IntegerKind.uint32.truncating(Int128($0.interpreter.random())) }
        function("arc4random_uniform(_ limit: UInt32) -> UInt32") { call in
            let limit: Int = try call.required()
            return .sized(try call.random(below: max(1, limit)), .uint32)
        }
        function("drand48() -> Double") { .double(Double($0.interpreter.random() >> 11) / Double(1 << 53)) }
        function("srand48(_ seed: Int)") { call in
            call.interpreter.seedRandom(UInt64(truncatingIfNeeded: try call.required() as Int))
            return .void
        }
    }
}

extension Call {
    /// A `Float` for a `Float`, and unknown for an unknown number.
    fileprivate mutating func real(_ compute: (inout Call) throws -> Double) throws -> Value {
        if let unknown = arguments.first(where: \.value.isUnknown) {
            _ = rest()
            return unknown.value
        }
        let isFloat: Bool = arguments.contains { if case .float = $0.value { true } else { false } }
        let result: Double = try compute(&self)
        return isFloat ? .float(Float(result)) : .double(result)
    }
}
