import ReflowInterpreter

extension Library {
    mutating func addNumberProtocols() {
        defineProtocols(
            "AdditiveArithmetic: Equatable", "Numeric: AdditiveArithmetic", "SignedNumeric: Numeric",
            "Strideable<Stride>: Comparable", "BinaryInteger: Numeric, Strideable, Hashable, CustomStringConvertible",
            "FixedWidthInteger: BinaryInteger, LosslessStringConvertible",
            "SignedInteger: BinaryInteger, SignedNumeric",
            "UnsignedInteger: BinaryInteger", "FloatingPoint: SignedNumeric, Strideable, Hashable",
            "BinaryFloatingPoint: FloatingPoint")
        extend("Numeric") { type in
            type.replacing("negate()") { try $0.interpreter.apply(.subtract, $0.receiver) }
            type.method("advanced(by: Stride) -> Self") {
                try $0.interpreter.apply(.add, $0.receiver, $0.requiredValue("by"))
            }
            type.method("distance(to: Self) -> Stride") {
                try $0.interpreter.apply(.subtract, $0.requiredValue("to"), $0.receiver)
            }
            type.property("magnitude: Magnitude") { call in
                if case .int(let number) = call.receiver { return .sized(Int(bitPattern: number.magnitude), .uint) }
                if case .sized(let number, let kind) = call.receiver, kind.isSigned,
                    let unsigned = IntegerKind(rawValue: "U" + kind.rawValue)
                {
                    return .sized(abs(number), unsigned)
                }
                return try call.interpreter.magnitude(of: call.receiver)
            }
        }
        extend("AdditiveArithmetic") { type in
            type.staticProperty("zero: Self") { call in
                guard case .type(let type) = call.receiver,
                    case let zero = try call.interpreter.coerce(.number(0, 0), to: type), zero.declaredType != nil
                else { throw Call.Mismatch() }
                return zero
            }
        }
        extend("Strideable") { type in
            type.operation("< (left: Self, right: Self) -> Bool") { call in
                var left: Value = try call.requiredValue()
                var arguments: [Argument] = [Argument(try call.requiredValue(), label: "to")]
                guard call.interpreter.declares("distance", on: left) else { throw Call.Mismatch() }
                return .bool(
                    try call.interpreter.isLess(
                        .number(0, 0), call.interpreter.invokeMethod("distance", on: &left, &arguments)))
            }
        }
        function("abs<T: SignedNumeric>(_ x: T) -> T") {
            try $0.interpreter.magnitude(of: $0.requiredValue().unwrapped)
        }
        function("numericCast<T, U>(_ x: T) -> U") { call in
            guard let number = try call.requiredValue().asInt else { throw Call.Mismatch() }
            return .number(number, Double(number))
        }
        function(
            "stride<T: Strideable>(from: T, to: T, by: Stride) -> [T]; stride<T: Strideable>(from: T, through: T, by: Stride) -> [T]"
        ) { call in
            let isClosed: Bool = call.has("through")
            let bounds: [Value] = try ["from", isClosed ? "through" : "to", "by"].map {
                try call.knownValue($0).unwrapped
            }
            return .array(try call.interpreter.stride(bounds, isClosed: isClosed))
        }
    }
}

extension Interpreter {
    fileprivate func magnitude(of value: Value) throws -> Value {
        if value.isUnknown { return value }
        let isNegative: Bool = try value.asDouble.map { $0.sign == .minus } ?? isLess(value, .number(0, 0))
        return isNegative ? try apply(.subtract, value) : value
    }

    /// `bounds` is the start, the end and the step.
    fileprivate func stride(_ bounds: [Value], isClosed: Bool) throws -> [Value] {
        let numbers: [Double] = try bounds.compactMap { try Double.convert($0, in: self) }
        guard numbers.count == 3 else {
            return try advance(bounds[0], to: bounds[1], by: bounds[2], isClosed: isClosed)
        }
        guard numbers[2] != 0 else { throw trap("a stride must not be zero") }
        let span: Double = (numbers[1] - numbers[0]) / numbers[2]
        let count: Int = span >= 0 ? Int(min(span, 1e15)) + 2 : 0
        try allocate(count)
        let (isWhole, isLoose) = (bounds.allSatisfy { $0.asInt != nil }, bounds.allSatisfy(\.isNumberLiteral))
        var elements: [Value] = []
        for index in 0..<count {
            let next: Double = numbers[0].addingProduct(Double(index), numbers[2])
            guard (next == numbers[1] && isClosed) || (numbers[2] > 0 ? next < numbers[1] : next > numbers[1]) else {
                break
            }
            let whole: Int = (bounds[0].asInt ?? 0) &+ index &* (bounds[2].asInt ?? 0)
            elements.append(isLoose ? .number(whole, next) : isWhole ? .int(whole) : .double(next))
        }
        return elements
    }

    /// The stride of any other type, such as `Date`.
    private func advance(_ start: Value, to end: Value, by step: Value, isClosed: Bool) throws -> [Value] {
        let isRising: Bool = try isLess(.number(0, 0), step)
        var (elements, current): ([Value], Value) = ([], start)
        while try (isRising ? isLess(current, end) : isLess(end, current)) || (isClosed && equals(current, end)) {
            try checkSize(elements.count)
            elements.append(current)
            var arguments: [Argument] = [Argument(step, label: "by")]
            current = try invokeMethod("advanced", on: &current, &arguments)
        }
        return elements
    }
}
