import ReflowLayout

/// Structured data in a report.
package enum Datum: Sendable {
    case null
    case flag(Bool)
    case number(Double)
    case text(String)
    case list([Datum])
    case record(KeyValuePairs<String, Datum>)

    package static func count(_ value: Int) -> Datum { .number(Double(value)) }

    package static func frame(_ frame: Rect) -> Datum {
        .record([
            "x": .number(frame.x), "y": .number(frame.y), "width": .number(frame.width),
            "height": .number(frame.height),
        ])
    }

    package static func size(_ size: Size) -> Datum {
        .record(["width": .number(size.width), "height": .number(size.height)])
    }
}
