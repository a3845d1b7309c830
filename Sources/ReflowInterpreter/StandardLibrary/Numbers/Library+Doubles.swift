extension Library {
    mutating func addDoubles() {
        define(
            "Double", conformances: ["BinaryFloatingPoint", "FloatingPoint", "Numeric", "SignedNumeric", "Strideable"]
        ) { type in
            Self.addDoubleStatics(to: &type)
            Self.addDoubleMembers(to: &type)
        }
        for name in ["CGFloat", "Float", "Float32", "Float64", "TimeInterval", "Decimal"] as [Symbol] {
            alias(name, for: "Double")
        }
        define("NSNumber") { $0.initializer { try $0.requiredValue("value").settled } }
    }

    private static func addDoubleStatics(to type: inout NativeMembers) {
        let constants: [(Symbol, Double)] = [
            ("zero", 0), ("pi", .pi), ("infinity", .infinity), ("nan", .nan), ("ulpOfOne", .ulpOfOne),
            ("greatestFiniteMagnitude", .greatestFiniteMagnitude), ("leastNonzeroMagnitude", .leastNonzeroMagnitude),
            ("leastNormalMagnitude", .leastNormalMagnitude),
        ]
        for (name, value) in constants { type.constant(name, value) }
        type.initializer { call in
            guard let argument = call.arguments.first, call.arguments.count == 1 else { return try call.finish(0.0) }
            if let text = argument.value.asString { return Double(text).asValue }
            // `Double(7 / 2)` is 3: with nothing else to go by, the literals are integers.
            guard let number = try Double.convert(argument.value.settled, in: call.interpreter) else {
                throw Call.Mismatch()
            }
            guard
                argument.label == nil
                    || ["exactly", "truncating", "integerLiteral", "floatLiteral"].contains(argument.label)
            else { throw Call.Mismatch() }
            return argument.label == "exactly" ? .wrapped(.double(number)) : .double(number)
        }
        type.staticMethod("random") { call in
            let range: ValueRange = try call.required("in")
            let bounds: [Double] = try [range.lower, range.upper].compactMap {
                try $0.flatMap { try Double.convert($0, in: call.interpreter) }
            }
            guard bounds.count == 2 else { throw Call.Mismatch() }
            let fraction: Double = Double(try call.randomBits() >> 11) / Double(1 << 53)
            return .double(bounds[0] + (bounds[1] - bounds[0]) * fraction)
        }
        type.staticMethod("minimum") { .double(.minimum(try $0.required(), try $0.required())) }
        type.staticMethod("maximum") { .double(.maximum(try $0.required(), try $0.required())) }
    }

    private static func addDoubleMembers(to type: inout NativeMembers) {
        @Sendable func rounded(_ call: inout Call) throws -> Value {
            let rules: [String: FloatingPointRoundingRule] = [
                "up": .up, "down": .down, "towardZero": .towardZero, "awayFromZero": .awayFromZero,
                "toNearestOrEven": .toNearestOrEven,
            ]
            let rule: FloatingPointRoundingRule = call.option().flatMap { rules[$0] } ?? .toNearestOrAwayFromZero
            return try call.finish(try call.this(Double.self).rounded(rule))
        }
        type.method("rounded", inPlace: "round", body: rounded)
        type.method("squareRoot") { .double(try $0.this(Double.self).squareRoot()) }
        type.method("truncatingRemainder") {
            .double(try $0.this(Double.self).truncatingRemainder(dividingBy: try $0.required("dividingBy")))
        }
        type.method("remainder") {
            .double(try $0.this(Double.self).remainder(dividingBy: try $0.required("dividingBy")))
        }
        type.reading("isNaN") { (number: Double) in number.isNaN }
        type.reading("isFinite") { (number: Double) in number.isFinite }
        type.reading("isInfinite") { (number: Double) in number.isInfinite }
        type.reading("isZero") { (number: Double) in number.isZero }
        type.reading("isNormal") { (number: Double) in number.isNormal }
        type.reading("nextUp") { (number: Double) in number.nextUp }
        type.reading("nextDown") { (number: Double) in number.nextDown }
        type.reading("doubleValue") { (number: Double) in number }
        type.reading("sign") { (number: Double) in number.sign == .minus ? Symbol("minus") : Symbol("plus") }
    }
}
