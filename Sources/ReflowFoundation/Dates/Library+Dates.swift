import Foundation
import ReflowInterpreter

extension Date: NativeValue {
    package static let typeName: Symbol = "Date"

    /// Where the virtual clock starts, so that replays agree: Monday 9 June 2025, 9:41 GMT.
    static let opening: Date = Date(timeIntervalSince1970: 1_749_462_060)

    /// Foundation cannot describe a date that is not finite.
    package var nativeDescription: String {
        timeIntervalSinceReferenceDate.isFinite ? description : "<description unavailable>"
    }
    package var hashText: String { String(timeIntervalSinceReferenceDate) }
}

extension DateInterval: NativeValue {
    package static let typeName: Symbol = "DateInterval"
}

extension ComparisonResult: Choice {
    package static let choices: Choices<Self> = Choices(
        "ComparisonResult",
        ["orderedAscending": .orderedAscending, "orderedSame": .orderedSame, "orderedDescending": .orderedDescending])
}

extension Library {
    mutating func addDates() {
        alias("TimeInterval", for: "Double")
        bridge(Date.self, conformances: ["Hashable", "Comparable", "Codable"]) { type in
            type.addInitializers()
            type.addArithmetic()
        }
        alias("NSDate", for: "Date")
        bridge(DateInterval.self, conformances: ["Hashable", "Comparable", "Codable"]) { $0.addMembers() }
        define(choices: ComparisonResult.self) { $0.property("rawValue: Int") { $0.rawValue } }
        function("CFAbsoluteTimeGetCurrent() -> Double") {
            .double($0.interpreter.present.timeIntervalSinceReferenceDate)
        }
    }
}

extension Bridge<Date> {
    fileprivate mutating func addInitializers() {
        initializer("init(timeIntervalSince1970: Double)") {
            try Date(timeIntervalSince1970: $0.required("timeIntervalSince1970"))
        }
        initializer("init(timeIntervalSinceReferenceDate: Double)") {
            try Date(timeIntervalSinceReferenceDate: $0.required("timeIntervalSinceReferenceDate"))
        }
        initializer("init(timeInterval: Double, since date: Date)") {
            try Date(timeInterval: $0.required("timeInterval"), since: $0.required("since"))
        }
        initializer("init(timeIntervalSinceNow: Double)") {
            try $0.interpreter.present.addingTimeInterval($0.required("timeIntervalSinceNow"))
        }
        initializer("init()") { $0.interpreter.present }
        staticProperty("now: Date") { $0.present }
        constant("distantPast: Date", Date.distantPast)
        constant("distantFuture: Date", Date.distantFuture)
        staticProperty("timeIntervalSinceReferenceDate: Double") { $0.present.timeIntervalSinceReferenceDate }
        constant("timeIntervalBetween1970AndReferenceDate: Double", Date.timeIntervalBetween1970AndReferenceDate)
    }

    fileprivate mutating func addArithmetic() {
        property("timeIntervalSince1970: Double") { $0.timeIntervalSince1970 }
        property("timeIntervalSinceReferenceDate: Double") { $0.timeIntervalSinceReferenceDate }
        dependentProperty("timeIntervalSinceNow: Double") { $0.timeIntervalSince($1.present) }
        method("addingTimeInterval(_ seconds: Double) -> Date", inPlace: "addTimeInterval") {
            try $0.addingTimeInterval($1.required())
        }
        method("advanced(by seconds: Double) -> Date") { try $0.addingTimeInterval($1.required("by")) }
        method("timeIntervalSince(_ date: Date) -> Double") { try $0.timeIntervalSince($1.required()) }
        method("distance(to date: Date) -> Double") { try $0.distance(to: $1.required("to")) }
        method("compare(_ other: Date) -> ComparisonResult") { try $0.compare($1.required()) }
        operation("< (left: Date, right: Date) -> Bool") { (left: Date, right: Date) in left < right }
        operation("+ (left: Date, right: Double) -> Date") { (date: Date, seconds: Double) in date + seconds }
        operation("- (left: Date, right: Double) -> Date") { (date: Date, seconds: Double) in date - seconds }
    }
}

extension Bridge<DateInterval> {
    fileprivate mutating func addMembers() {
        initializer("init()") { DateInterval(start: $0.interpreter.present, duration: 0) }
        initializer("init(start: Date, end: Date)") { call in
            let start: Date = try call.required("start")
            return try call.interpreter.interval(start, (call.required("end") as Date).timeIntervalSince(start))
        }
        initializer("init(start: Date, duration: Double)") {
            try $0.interpreter.interval($0.required("start"), $0.required("duration"))
        }
        field("start: Date", get: { $0.start }, set: { $0 = try $2.interval($1, $0.duration) })
        field("end: Date", get: { $0.end }, set: { $0 = try $2.interval($0.start, $1.timeIntervalSince($0.start)) })
        field("duration: Double", get: { $0.duration }, set: { $0 = try $2.interval($0.start, $1) })
        method("contains(_ date: Date) -> Bool") { try $0.contains($1.required()) }
        method("intersects(_ other: DateInterval) -> Bool") { try $0.intersects($1.required()) }
        method("intersection(with other: DateInterval) -> DateInterval?") {
            try $0.intersection(with: $1.required("with"))
        }
        operation("< (left: DateInterval, right: DateInterval) -> Bool") { (left: DateInterval, right: DateInterval) in
            left < right
        }
    }
}

extension Interpreter {
    /// What `Date()` gives.
    var present: Date { Date.opening + elapsed }

    fileprivate func interval(_ start: Date, _ duration: Double) throws -> DateInterval {
        guard duration >= 0 else { throw trap("a DateInterval cannot end before it starts") }
        return DateInterval(start: bounded(start), duration: bounded(seconds: duration))
    }
}
