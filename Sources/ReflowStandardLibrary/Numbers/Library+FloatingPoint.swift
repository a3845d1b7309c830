import ReflowInterpreter

/// A floating-point type that source can hold.
private protocol Real: BinaryFloatingPoint, LosslessStringConvertible, ValueConvertible, Sendable {}

extension Double: Real {}
extension Float: Real {}

extension Library {
    mutating func addFloatingPoint() {
        let conformances: [Symbol] = ["BinaryFloatingPoint", "Codable", "LosslessStringConvertible", "CVarArg"]
        define("Double", conformances: conformances) { type in
            Double.declare(&type)
            type.reading("bitPattern: UInt64") { (number: Double) in
                Value.sized(Int(truncatingIfNeeded: number.bitPattern), .uint64)
            }
            type.initializer("init(bitPattern: UInt64)") {
                .double(Double(bitPattern: UInt64(truncatingIfNeeded: try $0.required("bitPattern") as Int)))
            }
        }
        define("Float", conformances: conformances) { type in
            Float.declare(&type)
            type.reading("bitPattern: UInt32") { (number: Float) in Value.sized(Int(number.bitPattern), .uint32) }
        }
        alias("CGFloat", for: "Double", isDistinct: true)
        alias("Float64", for: "Double")
        alias("Float32", for: "Float")
    }
}

extension Real {
    fileprivate static func declare(_ type: inout NativeMembers) {
        type.aliases("Stride: Self; Magnitude: Self")
        declareStatics(&type)
        declareInitializers(&type)
        declareArithmetic(&type)
        let tests: [(String, @Sendable (Self) -> Bool)] = [
            ("isNaN", { $0.isNaN }), ("isFinite", { $0.isFinite }), ("isInfinite", { $0.isInfinite }),
            ("isZero", { $0.isZero }),
            ("isNormal", { $0.isNormal }), ("isSubnormal", { $0.isSubnormal }),
            ("isSignalingNaN", { $0.isSignalingNaN }),
        ]
        for (name, test) in tests { type.reading("\(name): Bool", test) }
        let neighbours: [(String, @Sendable (Self) -> Self)] = [
            ("nextUp", { $0.nextUp }), ("nextDown", { $0.nextDown }), ("ulp", { $0.ulp }),
            ("significand", { $0.significand }),
            ("binade", { $0.binade }),
        ]
        for (name, neighbour) in neighbours { type.reading("\(name): Self", neighbour) }
        type.reading("exponent: Int") { (number: Self) in Int(clamping: number.exponent) }
        type.reading("sign: FloatingPointSign") { (number: Self) in Symbol(number.sign == .minus ? "minus" : "plus") }
    }

    private static func declareStatics(_ type: inout NativeMembers) {
        let constants: [(String, Self)] = [
            ("zero", 0), ("pi", .pi), ("infinity", .infinity), ("nan", .nan), ("signalingNaN", .signalingNaN),
            ("ulpOfOne", .ulpOfOne),
            ("greatestFiniteMagnitude", .greatestFiniteMagnitude), ("leastNonzeroMagnitude", .leastNonzeroMagnitude),
            ("leastNormalMagnitude", .leastNormalMagnitude),
        ]
        for (name, value) in constants { type.constant("\(name): Self", value) }
        type.staticMethod("minimum(_ x: Self, _ y: Self) -> Self") { try minimum($0.required(), $0.required()).asValue }
        type.staticMethod("maximum(_ x: Self, _ y: Self) -> Self") { try maximum($0.required(), $0.required()).asValue }
        type.staticMethod(
            "random(in: some RangeExpression) -> Self; random(in: some RangeExpression, using: inout some RandomNumberGenerator) -> Self"
        ) { call in
            let range: ValueRange = try call.required("in")
            let bounds: [Self] = try [range.lower, range.upper].compactMap {
                try $0.flatMap { try convert($0, in: call.interpreter) }
            }
            guard bounds.count == 2 else { throw Call.Mismatch() }
            let (bits, width) = (try call.randomBits(), significandBitCount + 1)
            // For a half-open range, Swift takes a generator's low bits.
            let kept: UInt64 = call.has("using") && !range.isClosed ? bits & (1 << width - 1) : bits >> (64 - width)
            return (bounds[0] + (bounds[1] - bounds[0]) * (Self(kept) / Self(1 << width))).asValue
        }
    }

    private static func declareInitializers(_ type: inout NativeMembers) {
        type.initializer("init()") { _ in zero.asValue }
        type.initializer(
            "init(_ value: some Numeric); init(truncating value: Any); init(integerLiteral value: Int); init(floatLiteral value: Self)"
        ) { call in
            // `Double(7 / 2)` is 3: with nothing else to go by, the literals are integers.
            guard let number = try convert(call.requiredValue(call.arguments[0].label).settled, in: call.interpreter)
            else { throw Call.Mismatch() }
            return number.asValue
        }
        type.initializer("init?(_ text: some StringProtocol)") { call in
            guard let text = try call.requiredValue().asString else { throw Call.Mismatch() }
            return Self(text).asValue
        }
        type.initializer("init?(exactly: some Numeric)") { call in
            let value: Value = try call.knownValue("exactly")
            return (value.wideInteger.map { Self(exactly: $0) } ?? value.asDouble.flatMap { Self(exactly: $0) }).asValue
        }
        type.initializer("init(signOf: Self, magnitudeOf: Self)") {
            try Self(signOf: $0.required("signOf"), magnitudeOf: $0.required("magnitudeOf")).asValue
        }
    }

    private static func declareArithmetic(_ type: inout NativeMembers) {
        type.method("rounded(_ rule: FloatingPointRoundingRule = .toNearestOrAwayFromZero) -> Self", inPlace: "round") {
            call in
            let rules: [FloatingPointRoundingRule] = [
                .up, .down, .towardZero, .awayFromZero, .toNearestOrEven, .toNearestOrAwayFromZero,
            ]
            let names: [String] = [
                "up", "down", "towardZero", "awayFromZero", "toNearestOrEven", "toNearestOrAwayFromZero",
            ]
            guard let index = names.firstIndex(of: try call.interpreter.describe(call.required())) else {
                throw Call.Mismatch()
            }
            return try call.this(Self.self).rounded(rules[index]).asValue
        }
        type.method("squareRoot() -> Self", inPlace: "formSquareRoot") { try $0.this(Self.self).squareRoot().asValue }
        type.method("truncatingRemainder(dividingBy: Self) -> Self", inPlace: "formTruncatingRemainder") {
            try $0.this(Self.self).truncatingRemainder(dividingBy: $0.required("dividingBy")).asValue
        }
        type.method("remainder(dividingBy: Self) -> Self", inPlace: "formRemainder") {
            try $0.this(Self.self).remainder(dividingBy: $0.required("dividingBy")).asValue
        }
        type.method("addingProduct(_ x: Self, _ y: Self) -> Self", inPlace: "addProduct") {
            try $0.this(Self.self).addingProduct($0.required(), $0.required()).asValue
        }
        type.method("isEqual(to: Self) -> Bool") { .bool(try $0.this(Self.self) == $0.required("to")) }
        type.method("isLess(than: Self) -> Bool") { .bool(try $0.this(Self.self) < $0.required("than")) }
        type.method("isLessThanOrEqualTo(_ other: Self) -> Bool") { .bool(try $0.this(Self.self) <= $0.required()) }
    }
}
