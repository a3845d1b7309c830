extension Library {
    private static let calendarFields: [(name: String, path: WritableKeyPath<CivilDate, Int> & Sendable)] = [
        ("year", \.year), ("month", \.month), ("day", \.day), ("hour", \.hour), ("minute", \.minute),
        ("second", \.second),
    ]

    /// The units whose length never varies.
    private static let secondsIn: [(name: String, seconds: Double)] = [
        ("weekOfYear", 604_800), ("weekOfMonth", 604_800), ("day", 86_400), ("weekday", 86_400), ("hour", 3600),
        ("minute", 60), ("second", 1),
    ]

    private static var additiveUnits: [String] { ["year", "month"] + secondsIn.map(\.name) }

    mutating func addCalendar() {
        defineBag("DateComponents", hasOptionals: true, conformances: ["Hashable"]) { type in
            type.reading("date") { (parts: PropertyBag) in Optional(Self.date(from: parts)) }
        }
        defineBag("Calendar") { type in
            for name in ["current", "autoupdatingCurrent"] as [Symbol] {
                type.constant(name, PropertyBag("Calendar", ["firstWeekday": .int(1)]))
            }
            for (prefix, length) in [("", 20), ("short", 3), ("veryShort", 1)] {
                for (noun, names) in [("month", CivilDate.months), ("weekday", CivilDate.weekdays)] {
                    let name: String = prefix.isEmpty ? noun : prefix + noun.prefix(1).uppercased() + noun.dropFirst()
                    type.property(Symbol(name + "Symbols")) { call in
                        call.interpreter.warnUnlessEnglish("dates")
                        return names.map { String($0.prefix(length)) }.asValue
                    }
                }
            }
            Self.addCalendarReading(to: &type)
            Self.addCalendarArithmetic(to: &type)
        }
    }

    private static func addCalendarReading(to type: inout NativeMembers) {
        @Sendable func day(_ date: DateValue) -> Double { (date.seconds / 86_400).rounded(.down) }
        type.method("component") { try component($0.option() ?? "", of: $0.required("from"), in: $0.interpreter) }
        type.method("dateComponents") { call in
            let names: [String] = try call.sequence().compactMap { Symbol.convert($0, in: call.interpreter)?.text }
            let start: DateValue = try call.required("from")
            if let end: DateValue = try call.optional("to") { return difference(names, from: start, to: end).asValue }
            var parts: PropertyBag = PropertyBag("DateComponents")
            for name in names { parts.properties[name] = component(name, of: start, in: call.interpreter) }
            return parts.asValue
        }
        type.method("startOfDay") { Value(DateValue(seconds: day(try $0.required("for")) * 86_400)) }
        for (name, offset) in [("isDateInToday", 0), ("isDateInYesterday", -1), ("isDateInTomorrow", 1)]
            as [(Symbol, Double)]
        {
            type.method(name) { .bool(day(try $0.required()) == day(.now) + offset) }
        }
        type.method("isDateInWeekend") { .bool([1, 7].contains(CivilDate(try $0.required()).weekday)) }
        type.method("isDate") { call in
            let dates: [DateValue] = [
                try call.required(), try call.optional("inSameDayAs") ?? call.required("equalTo"),
            ]
            let civil: [CivilDate] = dates.map { CivilDate($0) }
            let unit: String = call.option("toGranularity") ?? "day"
            if unit == "weekOfYear" || unit == "weekOfMonth" {
                return .bool(day(dates[0]) - day(dates[1]) == Double(civil[0].weekday - civil[1].weekday))
            }
            let last: Int? = calendarFields.firstIndex { $0.name == unit }
            if last == nil { call.interpreter.warnOfCalendarUnit(unit) }
            return .bool(
                calendarFields[...(last ?? 2)].allSatisfy { civil[0][keyPath: $0.path] == civil[1][keyPath: $0.path] })
        }
        type.method("range") { call in
            guard call.option("of") == "day", call.option("in") == "month" else { throw Call.Mismatch() }
            return .wrapped((1..<CivilDate(try call.required("for")).daysInMonth + 1).asValue)
        }
    }

    private static func addCalendarArithmetic(to type: inout NativeMembers) {
        type.method("date") { call in
            if let parts: PropertyBag = try call.optional("from") {
                for unit in ["weekOfYear", "weekOfMonth", "weekday"] where parts[unit] != nil && parts["day"] == nil {
                    call.interpreter.warnOfCalendarUnit(unit)
                }
                return .wrapped(date(from: parts).asValue)
            }
            if let hour: Int = try call.optional("bySettingHour") {
                var civil: CivilDate = CivilDate(try call.required("of"))
                (civil.hour, civil.minute, civil.second) = (
                    hour, try call.required("minute"), try call.required("second")
                )
                return .wrapped(civil.date.asValue)
            }
            var date: DateValue = try call.required("to")
            if let amount: Int = try call.optional("value"), let unit = call.option("byAdding") {
                if !additiveUnits.contains(unit) { call.interpreter.warnOfCalendarUnit(unit) }
                return .wrapped(adding(amount, unit, to: date).asValue)
            }
            let parts: PropertyBag = try call.required("byAdding")
            for unit in additiveUnits {
                date = adding(parts[unit]?.asInt ?? 0, unit, to: date)
            }
            return .wrapped(date.asValue)
        }
    }

    private static func component(_ name: String, of moment: DateValue, in interpreter: Interpreter) -> Value {
        let date: CivilDate = CivilDate(moment)
        if let field = calendarFields.first(where: { $0.name == name }) { return .int(date[keyPath: field.path]) }
        let others: [String: Int] = [
            "weekday": date.weekday, "dayOfYear": date.dayOfYear, "quarter": (date.month + 2) / 3,
            "weekOfYear": (date.dayOfYear - date.weekday + 13) / 7, "weekOfMonth": (date.day - date.weekday + 13) / 7,
            "weekdayOrdinal": (date.day + 6) / 7,
        ]
        if others[name] == nil { interpreter.warnOfCalendarUnit(name) }
        return .int(others[name] ?? 0)
    }

    private static func date(from parts: PropertyBag) -> DateValue {
        var civil: CivilDate = CivilDate()
        for field in calendarFields {
            civil[keyPath: field.path] = parts[field.name]?.asInt ?? civil[keyPath: field.path]
        }
        return civil.date
    }

    private static func adding(_ amount: Int, _ unit: String, to date: DateValue) -> DateValue {
        guard unit == "year" || unit == "month" else {
            return DateValue(
                seconds: date.seconds + Double(amount) * (secondsIn.first { $0.name == unit }?.seconds ?? 0))
        }
        var civil: CivilDate = CivilDate(date)
        civil.month += min(max(amount, -1_000_000), 1_000_000) * (unit == "year" ? 12 : 1)
        civil.day = min(civil.day, civil.daysInMonth)
        return amount == 0 ? date : civil.date
    }

    private static func difference(_ names: [String], from start: DateValue, to end: DateValue) -> PropertyBag {
        var parts: PropertyBag = PropertyBag("DateComponents")
        var reached: DateValue = start
        let sign: Double = end.seconds < start.seconds ? -1 : 1
        for (unit, seconds) in [("year", 31_556_952), ("month", 2_629_746)] + secondsIn where names.contains(unit) {
            // An estimate that is one too far is brought back, since months differ in length.
            var amount: Int = Int(exactly: ((end.seconds - reached.seconds) / seconds + sign).rounded(.towardZero)) ?? 0
            for _ in 0..<3 where amount != 0 && (adding(amount, unit, to: reached).seconds - end.seconds) * sign > 0 {
                amount -= Int(sign)
            }
            parts.properties[unit] = .int(amount)
            reached = adding(amount, unit, to: reached)
        }
        return parts
    }
}

extension Interpreter {
    fileprivate func warnOfCalendarUnit(_ name: String) { warn("the calendar ignores .\(name) here") }
}
