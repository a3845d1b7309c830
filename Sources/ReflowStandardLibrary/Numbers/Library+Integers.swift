import ReflowInterpreter

extension Library {
    mutating func addIntegers() {
        extend("BinaryInteger", Self.addIntegerMembers)
        extend("FixedWidthInteger", Self.addBits)
        for format in [IntegerFormat(nil)] + IntegerKind.allCases.filter({ !$0.isIndex }).map({ IntegerFormat($0) }) {
            let sign: Symbol = format.isSigned ? "SignedInteger" : "UnsignedInteger"
            define(Symbol(format.name), conformances: ["FixedWidthInteger", sign, "Codable", "CVarArg"]) { type in
                Self.addIntegerStatics(to: &type, format)
                Self.addIntegerInitializers(to: &type, format)
            }
        }
        alias("Int64", for: "Int", isDistinct: true)
        for (name, original) in IntegerKind.namesInC { alias(name, for: original) }
        for kind in IntegerKind.allCases where kind.isIndex {
            define(Symbol(kind.rawValue), conformances: ["Comparable", "Hashable"])
        }
        define("SystemRandomNumberGenerator", conformances: ["RandomNumberGenerator"]) { type in
            type.initializer("init()") { _ in .void }
        }
    }

    @Sendable private static func addIntegerMembers(to type: inout NativeMembers) {
        type.aliases("Stride: Int")
        type.method("isMultiple(of: Self) -> Bool") { call in
            guard let divisor = try call.requiredValue("of").wideInteger else { throw Call.Mismatch() }
            return .bool(try call.integer.isMultiple(of: divisor))
        }
        type.method("signum() -> Self") { IntegerFormat(of: $0.receiver).truncating(try $0.integer.signum()) }
        type.method("quotientAndRemainder(dividingBy: Self) -> (quotient: Self, remainder: Self)") { call in
            let divisor: Value = try call.requiredValue("dividingBy")
            let parts: [Value] = try ["/", "%"].map {
                try call.interpreter.apply(Operator($0), call.receiver.settled, divisor)
            }
            return .tuple(Tuple(parts, labels: ["quotient", "remainder"]))
        }
        let checked: [(String, Symbol?, @Sendable (Int128, Int128) -> (Int128, Bool))] = [
            ("adding", nil, { $0.addingReportingOverflow($1) }),
            ("subtracting", nil, { $0.subtractingReportingOverflow($1) }),
            ("multiplied", "by", { $0.multipliedReportingOverflow(by: $1) }),
            ("divided", "by", { $0.dividedReportingOverflow(by: $1) }),
            ("remainder", "dividingBy", { $0.remainderReportingOverflow(dividingBy: $1) }),
        ]
        for (name, label, operation) in checked {
            type.method("\(name)ReportingOverflow(\(label ?? "_") other: Self) -> (partialValue: Self, overflow: Bool)")
            { call in
                guard let other = try call.requiredValue(label).wideInteger else { throw Call.Mismatch() }
                let (format, (exact, overflow)) = (IntegerFormat(of: call.receiver), operation(try call.integer, other))
                let parts: [Value] = [format.truncating(exact), .bool(overflow || !format.range.contains(exact))]
                return .tuple(Tuple(parts, labels: ["partialValue", "overflow"]))
            }
        }
    }

    @Sendable private static func addBits(to type: inout NativeMembers) {
        func reading(_ declaration: String, _ read: @escaping @Sendable (UInt64, IntegerFormat) -> Value) {
            type.property(declaration) { call in
                let format = IntegerFormat(of: call.receiver)
                return read(format.bits(of: try call.integer), format)
            }
        }
        reading("bitWidth: Int") { .int($1.bitWidth) }
        reading("nonzeroBitCount: Int") { bits, _ in .int(bits.nonzeroBitCount) }
        reading("trailingZeroBitCount: Int") { .int(min($0.trailingZeroBitCount, $1.bitWidth)) }
        reading("leadingZeroBitCount: Int") { .int($0.leadingZeroBitCount - (64 - $1.bitWidth)) }
        reading("littleEndian: Self") { $1.truncating(Int128($0)) }
        reading("byteSwapped: Self; bigEndian: Self") { $1.truncating(Int128($0.byteSwapped >> (64 - $1.bitWidth))) }
    }

    private static func addIntegerStatics(to type: inout NativeMembers, _ format: IntegerFormat) {
        type.constant("zero: Self", format.truncating(0))
        type.constant("min: Self", format.truncating(format.range.lowerBound))
        type.constant("max: Self", format.truncating(format.range.upperBound))
        type.constant("bitWidth: Int", format.bitWidth)
        type.constant("isSigned: Bool", format.isSigned)
        type.staticMethod(
            "random(in: some RangeExpression) -> Self; random(in: some RangeExpression, using: inout some RandomNumberGenerator) -> Self"
        ) { call in
            let range: ValueRange = try call.required("in")
            let bounds: [Int128] = try [range.lower, range.upper].compactMap {
                try $0.flatMap { try call.interpreter.coerce($0, like: format.truncating(0)).wideInteger }
            }
            guard bounds.count == 2 else { throw Call.Mismatch() }
            let count: Int128 = bounds[1] - bounds[0] + (range.isClosed ? 1 : 0)
            guard count > 0 else { throw call.interpreter.trap("there is no random value in an empty range") }
            return format.truncating(
                bounds[0] + Int128(truncatingIfNeeded: (UInt128(try call.randomBits()) * UInt128(count)) >> 64))
        }
    }

    private static func addIntegerInitializers(to type: inout NativeMembers, _ format: IntegerFormat) {
        type.initializer("init()") { _ in format.truncating(0) }
        type.initializer("init(_ value: some Numeric); init(truncating value: Any); init(integerLiteral value: Self)") {
            call in
            let value: Value = try call.requiredValue(call.arguments[0].label)
            guard let number = try Double.convert(value, in: call.interpreter) else { throw Call.Mismatch() }
            if let result = format.exactly(value.wideInteger ?? Int128(exactly: number.rounded(.towardZero))) {
                return result
            }
            throw call.interpreter.trap("\(value.summary) cannot be converted to \(format.name)")
        }
        type.initializer("init?(_ text: some StringProtocol, radix: Int = 10)") { call in
            guard let text = try call.requiredValue().asString else { throw Call.Mismatch() }
            let radix: Int = try call.required("radix")
            guard (2...36).contains(radix) else {
                throw call.interpreter.trap("a radix runs from 2 to 36, not \(radix)")
            }
            return .optional(format.exactly(Int128(text, radix: radix)))
        }
        type.initializer("init?(exactly: some Numeric)") { call in
            let value: Value = try call.knownValue("exactly")
            return .optional(format.exactly(value.wideInteger ?? value.asDouble.flatMap { Int128(exactly: $0) }))
        }
        type.initializer(
            "init(truncatingIfNeeded: some BinaryInteger); init(bitPattern: some BinaryInteger); init(clamping: some BinaryInteger)"
        ) { call in
            guard let number = try call.requiredValue(call.arguments[0].label).wideInteger else {
                throw Call.Mismatch()
            }
            return format.truncating(
                call.has("clamping") ? min(max(number, format.range.lowerBound), format.range.upperBound) : number)
        }
        type.initializer("init(ascii: Unicode.Scalar)") {
            format.truncating(Int128((try $0.required("ascii") as Unicode.Scalar).value))
        }
    }
}

extension Call {
    fileprivate var integer: Int128 {
        get throws {
            guard let number = receiver.wideInteger else { throw Mismatch() }
            return number
        }
    }
}
