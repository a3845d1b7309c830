extension Library {
    mutating func addIntegers() {
        define(
            "Numeric",
            conformances: ["AdditiveArithmetic", "Hashable", "Comparable", "Codable", "CustomStringConvertible"]
        ) { type in
            type.replacing("negate") { try $0.interpreter.apply(Operator("-"), $0.receiver) }
            type.method("advanced") { try $0.interpreter.apply(.add, $0.receiver, try $0.requiredValue("by")) }
            type.method("distance") { try $0.interpreter.apply(Operator("-"), try $0.requiredValue("to"), $0.receiver) }
            type.property("magnitude") { try $0.interpreter.magnitude(of: $0.receiver) }
        }
        function("abs") { try $0.interpreter.magnitude(of: try $0.requiredValue().unwrapped) }
        define("BinaryInteger", conformances: ["FixedWidthInteger", "Numeric", "Strideable"], Self.addIntegerMembers)
        define("Int", conformances: ["BinaryInteger", "SignedInteger", "SignedNumeric"]) {
            Self.addIntegerStatics(to: &$0, kind: nil)
        }
        alias("Int64", for: "Int")
        for kind in IntegerKind.allCases {
            define(Symbol(kind.rawValue), conformances: ["BinaryInteger"]) {
                Self.addIntegerStatics(to: &$0, kind: kind)
            }
        }
    }

    @Sendable private static func addIntegerMembers(to type: inout NativeMembers) {
        type.method("isMultiple") { call in
            let (number, divisor): (Int, Int) = (try call.this(), try call.required("of"))
            return .bool(divisor == -1 || number.isMultiple(of: divisor))
        }
        type.method("signum") { .int(try $0.this(Int.self).signum()) }
        type.method("quotientAndRemainder") { call in
            let divisor: Value = try call.requiredValue("dividingBy")
            let parts: [Value] = try ["/", "%"].map {
                try call.interpreter.apply(Operator($0), call.receiver.settled, divisor)
            }
            return .tuple(Tuple(parts, labels: ["quotient", "remainder"]))
        }
        let checked: [(Symbol, Symbol?, @Sendable (Int, Int) -> (Int, Bool))] = [
            ("addingReportingOverflow", nil, { $0.addingReportingOverflow($1) }),
            ("subtractingReportingOverflow", nil, { $0.subtractingReportingOverflow($1) }),
            ("multipliedReportingOverflow", "by", { $0.multipliedReportingOverflow(by: $1) }),
        ]
        for (name, label, operation) in checked {
            type.method(name) { call in
                let (partial, overflow): (Int, Bool) = operation(try call.this(), try call.required(label))
                return .tuple(Tuple([.int(partial), .bool(overflow)], labels: ["partialValue", "overflow"]))
            }
        }
        type.reading("nonzeroBitCount") { (number: Int) in number.nonzeroBitCount }
        type.reading("trailingZeroBitCount") { (number: Int) in number.trailingZeroBitCount }
        type.reading("leadingZeroBitCount") { (number: Int) in number.leadingZeroBitCount }
    }

    private static func addIntegerStatics(to type: inout NativeMembers, kind: IntegerKind?) {
        let (least, greatest): (Int128, Int128) = (kind?.minimum ?? Int128(Int.min), kind?.maximum ?? Int128(Int.max))
        @Sendable func truncating(_ number: Int128) -> Value {
            kind?.truncating(number) ?? .int(Int(truncatingIfNeeded: number))
        }
        @Sendable func exactly(_ number: Int128?) -> Value? {
            number.flatMap { $0 >= least && $0 <= greatest ? truncating($0) : nil }
        }
        type.constant("zero", truncating(0))
        type.constant("min", truncating(least))
        type.constant("max", truncating(greatest))
        type.constant("bitWidth", kind?.bitWidth ?? 64)
        type.initializer { call in
            if call.arguments.isEmpty { return truncating(0) }
            if let number = (call.value("truncatingIfNeeded") ?? call.value("bitPattern"))?.wideInteger {
                return truncating(number)
            }
            if let number = call.value("clamping")?.wideInteger { return truncating(min(max(number, least), greatest)) }
            if let value = call.value("exactly") {
                return .optional(exactly(value.wideInteger ?? value.asDouble.flatMap { Int128(exactly: $0) }))
            }
            if let text = call.value("ascii")?.asString { return truncating(Int128(text.utf8.first ?? 0)) }
            let value: Value = try call.value("truncating") ?? call.requiredValue()
            if let text = value.asString {
                let radix: Int = try call.optional("radix") ?? 10
                return .optional(exactly((2...36).contains(radix) ? Int128(text, radix: radix) : nil))
            }
            guard let number = try Double.convert(value, in: call.interpreter) else { throw Call.Mismatch() }
            if let result = exactly(value.wideInteger ?? Int128(exactly: number.rounded(.towardZero))) { return result }
            throw call.interpreter.trap("\(value.summary) cannot be converted to \(kind?.rawValue ?? "Int")")
        }
        type.staticMethod("random") { call in
            let range: ValueRange = try call.required("in")
            guard let low = range.lower?.wideInteger, let high = range.upper?.wideInteger else { throw Call.Mismatch() }
            let count: Int128 = high - low + (range.isClosed ? 1 : 0)
            guard count > 0 else { throw call.interpreter.trap("there is no random value in an empty range") }
            return truncating(
                low + (Int128(truncatingIfNeeded: (UInt128(try call.randomBits()) * UInt128(count)) >> 64)))
        }
    }
}

extension Interpreter {
    fileprivate func magnitude(of value: Value) throws -> Value {
        guard let number = value.asDouble else { throw Call.Mismatch() }
        return number.sign == .minus ? try apply(Operator("-"), value) : value
    }
}
