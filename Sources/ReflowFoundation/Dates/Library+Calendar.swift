import Foundation
import ReflowInterpreter

extension Library {
    mutating func addCalendar() {
        define(choices: Calendar.Identifier.self)
        define(choices: Calendar.MatchingPolicy.self)
        define(choices: Calendar.RepeatedTimePolicy.self)
        define(choices: Calendar.SearchDirection.self)
        bridge(Calendar.self, conformances: ["Hashable"]) { type in
            type.addSettings()
            type.addSymbols()
            type.addComponents()
            type.addArithmetic()
            type.addComparisons()
            type.addSearches()
        }
        alias("NSCalendar", for: "Calendar")
    }
}

extension Bridge<Calendar> {
    fileprivate mutating func addSettings() {
        staticProperty("current: Calendar; autoupdatingCurrent: Calendar") { $0.currentLocale.deviceCalendar }
        initializer("init(identifier: Calendar.Identifier)") { call in
            var calendar = try Calendar(identifier: call.required("identifier"))
            calendar.timeZone = .gmt
            return calendar
        }
        property("identifier: Calendar.Identifier") { $0.identifier }
        field("locale: Locale?", \.locale)
        field("timeZone: TimeZone", \.timeZone)
        field("firstWeekday: Int", get: { $0.firstWeekday }, set: { $0.firstWeekday = $2.bounded($1, to: 1...7) })
        field(
            "minimumDaysInFirstWeek: Int", get: { $0.minimumDaysInFirstWeek },
            set: { $0.minimumDaysInFirstWeek = $2.bounded($1, to: 1...7) })
    }

    fileprivate mutating func addSymbols() {
        let lists: KeyValuePairs<String, KeyPath<Calendar, [String]> & Sendable> = [
            "eraSymbols": \.eraSymbols, "longEraSymbols": \.longEraSymbols, "monthSymbols": \.monthSymbols,
            "shortMonthSymbols": \.shortMonthSymbols, "veryShortMonthSymbols": \.veryShortMonthSymbols,
            "standaloneMonthSymbols": \.standaloneMonthSymbols,
            "shortStandaloneMonthSymbols": \.shortStandaloneMonthSymbols,
            "veryShortStandaloneMonthSymbols": \.veryShortStandaloneMonthSymbols, "weekdaySymbols": \.weekdaySymbols,
            "shortWeekdaySymbols": \.shortWeekdaySymbols, "veryShortWeekdaySymbols": \.veryShortWeekdaySymbols,
            "standaloneWeekdaySymbols": \.standaloneWeekdaySymbols,
            "shortStandaloneWeekdaySymbols": \.shortStandaloneWeekdaySymbols,
            "veryShortStandaloneWeekdaySymbols": \.veryShortStandaloneWeekdaySymbols,
            "quarterSymbols": \.quarterSymbols, "shortQuarterSymbols": \.shortQuarterSymbols,
        ]
        for (name, path) in lists { property("\(name): [String]", cost: .weighted(4)) { $0[keyPath: path] } }
        property("amSymbol: String") { $0.amSymbol }
        property("pmSymbol: String") { $0.pmSymbol }
    }

    fileprivate mutating func addComponents() {
        method("component(_ component: Calendar.Component, from date: Date) -> Int") {
            try $0.component($1.required(), from: $1.date("from"))
        }
        method("dateComponents(_ components: Set<Calendar.Component>, from date: Date) -> DateComponents") {
            try $0.dateComponents($1.components(), from: $1.date("from"))
        }
        method("dateComponents(in timeZone: TimeZone, from date: Date) -> DateComponents") {
            try $0.dateComponents(in: $1.required("in"), from: $1.date("from"))
        }
        method("date(from components: DateComponents) -> Date?") { try $0.date(from: $1.dateComponents("from")) }
        method("startOfDay(for date: Date) -> Date") { try $0.startOfDay(for: $1.date("for")) }
        method("dateInterval(of component: Calendar.Component, for date: Date) -> DateInterval?") {
            try $0.dateInterval(of: $1.required("of"), for: $1.date("for"))
        }
        method("dateIntervalOfWeekend(containing date: Date) -> DateInterval?", cost: .weighted(20)) {
            try $0.dateIntervalOfWeekend(containing: $1.date("containing"))
        }
        method(
            "range(of smaller: Calendar.Component, in larger: Calendar.Component, for date: Date) -> Range<Int>?",
            cost: .weighted(8)
        ) {
            try $0.range(of: $1.required("of"), in: $1.required("in"), for: $1.date("for"))
        }
        method(
            "ordinality(of smaller: Calendar.Component, in larger: Calendar.Component, for date: Date) -> Int?",
            cost: .weighted(8)
        ) {
            try $0.ordinality(of: $1.required("of"), in: $1.required("in"), for: $1.date("for"))
        }
        method("minimumRange(of component: Calendar.Component) -> Range<Int>?") {
            try $0.minimumRange(of: $1.required("of"))
        }
        method("maximumRange(of component: Calendar.Component) -> Range<Int>?") {
            try $0.maximumRange(of: $1.required("of"))
        }
    }

    fileprivate mutating func addArithmetic() {
        method(
            "date(byAdding components: DateComponents, to date: Date, wrappingComponents: Bool = false) -> Date?",
            cost: .weighted(2)
        ) {
            try $0.date(
                byAdding: $1.dateComponents("byAdding"), to: $1.date("to"),
                wrappingComponents: $1.required("wrappingComponents"))
        }
        method(
            "date(byAdding component: Calendar.Component, value: Int, to date: Date, wrappingComponents: Bool = false) -> Date?"
        ) { calendar, call in
            let component: Calendar.Component = try call.required("byAdding")
            return try calendar.date(
                byAdding: component, value: call.amount("value", within: component.amounts), to: call.date("to"),
                wrappingComponents: call.required("wrappingComponents"))
        }
        method(
            "dateComponents(_ components: Set<Calendar.Component>, from start: DateComponents, to end: DateComponents) -> DateComponents",
            cost: .weighted(20)
        ) { try $0.dateComponents($1.components(), from: $1.dateComponents("from"), to: $1.dateComponents("to")) }
        method(
            "dateComponents(_ components: Set<Calendar.Component>, from start: Date, to end: Date) -> DateComponents",
            cost: .weighted(10)
        ) { try $0.dateComponents($1.components(), from: $1.date("from"), to: $1.date("to")) }
    }

    fileprivate mutating func addComparisons() {
        for (name, days) in ["isDateInYesterday": -1, "isDateInToday": 0, "isDateInTomorrow": 1] {
            method("\(name)(_ date: Date) -> Bool", cost: .weighted(3)) { calendar, call in
                try calendar.isDate(
                    call.date(),
                    inSameDayAs: calendar.date(byAdding: .day, value: days, to: call.interpreter.present) ?? .opening)
            }
        }
        method("isDateInWeekend(_ date: Date) -> Bool") { try $0.isDateInWeekend($1.date()) }
        method("isDate(_ date: Date, inSameDayAs other: Date) -> Bool") {
            try $0.isDate($1.date(), inSameDayAs: $1.date("inSameDayAs"))
        }
        method("isDate(_ date: Date, equalTo other: Date, toGranularity: Calendar.Component) -> Bool") {
            try $0.isDate($1.date(), equalTo: $1.date("equalTo"), toGranularity: $1.required("toGranularity"))
        }
        method("compare(_ date: Date, to other: Date, toGranularity: Calendar.Component) -> ComparisonResult") {
            try $0.compare($1.date(), to: $1.date("to"), toGranularity: $1.required("toGranularity"))
        }
        method("date(_ date: Date, matchesComponents: DateComponents) -> Bool") {
            try $0.date($1.date(), matchesComponents: $1.dateComponents("matchesComponents"))
        }
    }

    fileprivate mutating func addSearches() {
        let policies: String =
            "repeatedTimePolicy: Calendar.RepeatedTimePolicy = .first, direction: Calendar.SearchDirection = .forward"
        let matching: String = "matching: DateComponents, matchingPolicy: Calendar.MatchingPolicy, " + policies
        method("nextDate(after date: Date, \(matching)) -> Date?") { calendar, call in
            try Search(&call).next(
                call.dateComponents("matching"), after: call.date("after"), in: calendar, call.interpreter)
        }
        method("enumerateDates(startingAfter date: Date, \(matching), using block: (Date?, Bool, inout Bool) -> Void)")
        {
            calendar, call in
            let (parts, block) = try (call.dateComponents("matching"), call.requiredClosure("using"))
            let search = try Search(&call)
            var date: Date = try call.date("startingAfter")
            while let next = try search.next(parts, after: date, in: calendar, call.interpreter) {
                var arguments: [Argument] = [.wrapped(next.asValue), .bool(true), .bool(false)].map { Argument($0) }
                arguments[2].isInout = true
                _ = try call.interpreter.send(&arguments, to: block)
                if arguments[2].value.asBool == true { break }
                date = next
            }
            return Value.void
        }
        method("date(bySetting component: Calendar.Component, value: Int, of date: Date) -> Date?") { calendar, call in
            let (component, date): (Calendar.Component, Date) = try (call.required("bySetting"), call.date("of"))
            var parts = DateComponents()
            parts.setValue(try call.amount("value", within: component.amounts), for: component)
            guard calendar.component(component, from: date) != parts.value(for: component) else {
                return Optional(date)
            }
            return try Search().next(parts, after: date, in: calendar, call.interpreter)
        }
        method(
            "date(bySettingHour: Int, minute: Int, second: Int, of date: Date, matchingPolicy: Calendar.MatchingPolicy = .nextTime, \(policies)) -> Date?",
            cost: .weighted(20)
        ) { calendar, call in
            let search = try Search(&call)
            return try calendar.date(
                bySettingHour: call.amount("bySettingHour", within: -1...99),
                minute: call.amount("minute", within: -1...99),
                second: call.amount("second", within: -1...99), of: call.date("of"), matchingPolicy: search.policy,
                repeatedTimePolicy: search.repeated, direction: search.direction)
        }
    }
}

/// How a calendar looks for the next date that matches.
private struct Search {
    var policy: Calendar.MatchingPolicy = .nextTime
    var repeated: Calendar.RepeatedTimePolicy = .first
    var direction: Calendar.SearchDirection = .forward

    func next(_ parts: DateComponents, after date: Date, in calendar: Calendar, _ interpreter: Interpreter) throws
        -> Date?
    {
        let found: Date? = calendar.nextDate(
            after: date, matching: parts, matchingPolicy: policy, repeatedTimePolicy: repeated, direction: direction)
        // A search that fails has tried a hundred times.
        try interpreter.charge(calendar.bulk * (found == nil ? 2000 : 30))
        return found
    }
}

extension Search {
    init(_ call: inout Call) throws {
        self.init(
            policy: try call.required("matchingPolicy"), repeated: try call.required("repeatedTimePolicy"),
            direction: try call.required("direction"))
    }
}

extension Call {
    fileprivate mutating func components() throws -> Set<Calendar.Component> {
        Set(try required() as [Calendar.Component])
    }

    mutating func dateComponents(_ label: Symbol? = nil) throws -> DateComponents {
        try (required(label) as DateComponents).bounded(in: interpreter)
    }
}
