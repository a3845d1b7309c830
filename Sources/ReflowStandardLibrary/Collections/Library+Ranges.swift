import ReflowInterpreter

extension Library {
    mutating func addRanges() {
        defineProtocols("RangeExpression<Bound>")
        extend("RangeExpression", Self.addRangeMembers)
        for (name, isClosed) in [("Range", false), ("ClosedRange", true)] as [(Symbol, Bool)] {
            define(
                name, conformances: ["RangeExpression", "RandomAccessCollection", "Hashable", "Codable"],
                generics: ["Bound"]
            ) { type in
                type.aliases("Element: Bound" + (isClosed ? "" : "; Index: Bound; Indices: Self; SubSequence: Self"))
                if !isClosed { Self.addShrinking(to: &type) }
                type.initializer("init(uncheckedBounds: (lower: Bound, upper: Bound))") { call in
                    guard let (lower, upper) = try call.requiredValue("uncheckedBounds").pair else {
                        throw Call.Mismatch()
                    }
                    return ValueRange(lower: lower, upper: upper, isClosed: isClosed).asValue
                }
                type.initializer("init(_ other: some RangeExpression)") { call in
                    guard let integers = try (call.required() as ValueRange).integers, !isClosed || !integers.isEmpty
                    else { throw Call.Mismatch() }
                    return isClosed ? (integers.lowerBound...integers.upperBound - 1).asValue : integers.asValue
                }
                type.staticMethod("sample(_ _: Bound? = nil) -> Self") { _ in
                    ValueRange(lower: .number(0, 0), upper: .number(10, 10), isClosed: isClosed).asValue
                }
            }
        }
        define("PartialRangeFrom", conformances: ["RangeExpression", "Sequence"], generics: ["Bound"]) { type in
            type.aliases("Element: Bound")
            Self.addDropping(to: &type)
        }
        define("PartialRangeUpTo", conformances: ["RangeExpression"], generics: ["Bound"])
        define("PartialRangeThrough", conformances: ["RangeExpression"], generics: ["Bound"])
        alias("CountableRange", for: "Range")
        alias("CountableClosedRange", for: "ClosedRange")
    }

    /// A range is its own slice, so it can lose elements at its ends.
    private static func addShrinking(to type: inout NativeMembers) {
        for end in ["First", "Last"] {
            type.mutatingMethod("remove\(end)() -> Bound; remove\(end)(_ count: Int); pop\(end)() -> Bound?") { call in
                guard let range = try call.this(ValueRange.self).integers else { throw Call.Mismatch() }
                let (removed, isOptional) = (end == "First" ? range.first : range.last, call.name.text.hasPrefix("pop"))
                let count: Int = isOptional ? 1 : try call.removableCount(of: ValueSequence.integers(range).count)
                call.receiver = (end == "First" ? range.dropFirst(count) : range.dropLast(count)).asValue
                return isOptional ? removed.asValue : call.arguments.isEmpty ? removed.asValue.unwrapped : .void
            }
        }
    }

    @Sendable private static func addRangeMembers(to type: inout NativeMembers) {
        type.property("lowerBound: Bound") { try $0.this(ValueRange.self).lower ?? .null }
        type.property("upperBound: Bound") { try $0.this(ValueRange.self).upper ?? .null }
        type.property("isEmpty: Bool") { .bool(try $0.interpreter.isEmpty($0.this())) }
        type.method("contains(_ element: Bound) -> Bool") { call in
            // A closure is for the sequence's `contains(where:)`.
            guard call.peek() != nil else { throw Call.Mismatch() }
            let (range, value): (ValueRange, Value) = (try call.this(), try call.knownValue())
            guard case .range(let inner) = value else { return .bool(try call.interpreter.contains(range, value)) }
            let last: Value? = inner.isClosed ? inner.upper : inner.integers?.last.map(Value.int)
            return .bool(
                try call.interpreter.isEmpty(inner)
                    || [inner.lower, last].allSatisfy {
                        try $0.map { try call.interpreter.contains(range, $0) } ?? false
                    })
        }
        type.method("overlaps(_ other: some RangeExpression) -> Bool") { call in
            let ranges: [ValueRange] = [try call.this(), try call.required()]
            return .bool(
                try ranges.compactMap(\.lower).contains { start in
                    try ranges.allSatisfy { try call.interpreter.contains($0, start) }
                })
        }
        type.method("clamped(to: Self) -> Self") { call in
            let (range, limits, interpreter): (ValueRange, ValueRange, Interpreter) = (
                try call.this(), try call.required("to"), call.interpreter
            )
            func clamp(_ bound: Value?) throws -> Value? {
                guard let bound, let low = limits.lower, let high = limits.upper else { return bound }
                return try interpreter.isLess(bound, low) ? low : interpreter.isLess(high, bound) ? high : bound
            }
            return try ValueRange(lower: clamp(range.lower), upper: clamp(range.upper), isClosed: range.isClosed)
                .asValue
        }
        type.method("relative(to: some Collection) -> Range<Bound>", cost: .constant) { call in
            let (range, whole, interpreter): (ValueRange, Value, Interpreter) = (
                try call.this(), try call.knownValue("to"), call.interpreter
            )
            var upper: Value = try range.upper ?? interpreter.follow([.member("endIndex")], from: whole)
            if range.isClosed, range.upper != nil {
                upper = try interpreter.follow([.call("index", [Argument(upper, label: "after")])], from: whole)
            }
            return ValueRange(
                lower: try range.lower ?? interpreter.follow([.member("startIndex")], from: whole), upper: upper,
                isClosed: false
            ).asValue
        }
    }
}

extension Interpreter {
    fileprivate func isEmpty(_ range: ValueRange) throws -> Bool {
        guard let lower = range.lower, let upper = range.upper, !range.isClosed else { return false }
        return try equals(lower, upper)
    }
}
