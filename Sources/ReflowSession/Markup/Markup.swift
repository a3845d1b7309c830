/// One line of text whose parts say what they are. A renderer decides how each looks.
package struct Markup: Sendable, Equatable {
    package struct Span: Sendable, Equatable {
        package var text: String
        package var style: Style
    }

    package private(set) var spans: [Span] = []

    package init() {}

    package init(_ text: String, _ style: Style = .plain) {
        append(text, style)
    }

    package var plain: String { spans.map(\.text).joined() }
    package var isEmpty: Bool { spans.isEmpty }

    package mutating func append(_ text: String, _ style: Style = .plain) {
        guard !text.isEmpty else { return }
        if spans.last?.style == style {
            spans[spans.count - 1].text += text
        } else {
            // A line has a few spans, and growing to that one at a time would take most of a report's time.
            if spans.isEmpty { spans.reserveCapacity(4) }
            spans.append(Span(text: text, style: style))
        }
    }

    package static func += (left: inout Markup, right: Markup) {
        guard !left.isEmpty else {
            left = right
            return
        }
        for span in right.spans { left.append(span.text, span.style) }
    }

    package static func joining(_ parts: [Markup], with separator: String) -> Markup {
        var joined = Markup()
        for part in parts where !part.isEmpty {
            if !joined.isEmpty { joined.append(separator) }
            joined += part
        }
        return joined
    }
}

extension Markup: ExpressibleByStringInterpolation {
    package struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var markup: Markup = Markup()

        package init(literalCapacity: Int, interpolationCount: Int) {}

        package mutating func appendLiteral(_ literal: String) { markup.append(literal) }
        package mutating func appendInterpolation(_ text: String, _ style: Style = .plain) {
            markup.append(text, style)
        }
        /// Something to type, set off so that it stands out without colour too.
        package mutating func appendInterpolation(typed text: String) { markup.append("`\(text)`", .code) }
        package mutating func appendInterpolation(_ number: Int) { markup.append(String(number)) }
        package mutating func appendInterpolation(_ other: Markup) { markup += other }
    }

    package init(stringLiteral text: String) {
        self.init(text)
    }

    package init(stringInterpolation: StringInterpolation) {
        self = stringInterpolation.markup
    }
}

extension Markup {
    /// Reads `backticks` as code.
    package init(quotingCode text: String) {
        self.init()
        let parts: [Substring] = text.split(separator: "`", omittingEmptySubsequences: false)
        guard parts.count % 2 == 1 else {
            append(text)
            return
        }
        for (index, part) in parts.enumerated() {
            self += index % 2 == 1 ? "\(typed: String(part))" : Markup(String(part))
        }
    }
}
