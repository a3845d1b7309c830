extension Library {
    mutating func addDates() {
        let referenceDate: Double = 978_307_200
        let origins: [(Symbol, Double)] = [
            ("timeIntervalSince1970", 0), ("timeIntervalSinceReferenceDate", referenceDate),
            ("timeIntervalSinceNow", DateValue.now.seconds),
        ]
        define("Date", conformances: ["Hashable", "Comparable", "Codable"]) { type in
            type.initializer { call in
                for (label, origin) in origins {
                    if let seconds: Double = try call.optional(label) {
                        return Value(DateValue(seconds: origin + seconds))
                    }
                }
                if let text: String = try call.optional() {
                    guard let date = DateValue(parsing: text, pattern: nil) else {
                        throw call.interpreter.libraryError("'\(text)' is not a date")
                    }
                    return date.asValue
                }
                let offset: Double = try call.optional("timeInterval") ?? 0
                let base: DateValue =
                    try call.optional("since") ?? DateValue(seconds: DateValue.now.seconds + call.interpreter.elapsed)
                return try call.finish(DateValue(seconds: base.seconds + offset))
            }
            type.staticProperty("now") { Value(DateValue(seconds: DateValue.now.seconds + $0.interpreter.elapsed)) }
            type.constant("distantPast", DateValue(seconds: -62_135_769_600))
            type.constant("distantFuture", DateValue(seconds: 64_092_211_200))
            for (name, origin) in origins { type.reading(name) { (date: DateValue) in date.seconds - origin } }
            @Sendable func later(_ call: inout Call) throws -> Value {
                Value(
                    DateValue(seconds: try call.this(DateValue.self).seconds + (call.optional("by") ?? call.required()))
                )
            }
            type.method("addingTimeInterval", inPlace: "addTimeInterval", body: later)
            type.method("advanced", later)

            type.method("timeIntervalSince") {
                try .double($0.this(DateValue.self).seconds - ($0.required() as DateValue).seconds)
            }
            type.method("distance") {
                try .double(($0.required("to") as DateValue).seconds - $0.this(DateValue.self).seconds)
            }
            type.operation("<") {
                try .bool(($0.required() as DateValue).seconds < ($0.required() as DateValue).seconds)
            }
            type.operation("+") { try Value(DateValue(seconds: ($0.required() as DateValue).seconds + $0.required())) }
            type.operation("-") { try Value(DateValue(seconds: ($0.required() as DateValue).seconds - $0.required())) }
        }
        defineBag("DateInterval")
        defineBag("TimeZone") { type in
            for name in ["current", "autoupdatingCurrent", "gmt"] as [Symbol] {
                type.constant(name, PropertyBag("TimeZone", ["identifier": .string("GMT")]))
            }
        }
        defineBag("Duration") { type in
            for (name, scale) in [
                ("seconds", 1), ("milliseconds", 1e-3), ("microseconds", 1e-6), ("nanoseconds", 1e-9),
            ] as [(Symbol, Double)] {
                type.staticMethod(name) {
                    Value(PropertyBag("Duration", ["seconds": .double(try $0.required() * scale)]))
                }
            }
        }
    }
}
