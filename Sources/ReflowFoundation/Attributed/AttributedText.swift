import ReflowInterpreter

/// An `AttributedString`. Its attributes are source's own values, such as fonts, which Foundation's cannot hold.
///
/// Its indices are those of its characters as a string.
package struct AttributedText: NativeValue {
    package struct Run: Sendable {
        package var text: String
        /// By name, such as `font`.
        package var attributes: [String: Value] = [:]

        package var intent: InlineIntent { attributes[InlineIntent.attribute]?.native() ?? [] }

        func hasAttributes(of other: Run) -> Bool {
            attributes.count == other.attributes.count
                && attributes.allSatisfy { other.attributes[$0.key]?.isSame(as: $0.value) == true }
        }
    }

    package static let typeName: Symbol = "AttributedString"

    package private(set) var runs: [Run] = []
    /// For a substring, the bytes that come before it.
    private var origin: Int = 0

    /// Neighbours with the same attributes become one.
    init(_ runs: [Run] = []) {
        for run in runs where !run.text.isEmpty {
            if self.runs.last?.hasAttributes(of: run) == true {
                self.runs[self.runs.count - 1].text += run.text
            } else {
                self.runs.append(run)
            }
        }
    }

    package var text: String { runs.map(\.text).joined() }
    package var nativeDescription: String { text }
    package var bulk: Int { runs.reduce(origin / 16) { $0 + 4 + $1.text.utf8.count / 16 } }

    var characters: Substring {
        let whole = String(repeating: " ", count: origin) + text
        return whole[whole.utf8.index(whole.startIndex, offsetBy: origin)...]
    }

    package func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? AttributedText else { return false }
        return runs.elementsEqual(other.runs) { $0.text == $1.text && $0.hasAttributes(of: $1) }
    }

    package static func adapt(_ value: Value, in interpreter: Interpreter) -> AttributedText? {
        if case .literal(let literal) = value { AttributedText([Run(text: literal.text)]) } else { nil }
    }

    func changingAttributes(_ change: (inout [String: Value]) -> Void) -> AttributedText {
        var changed = AttributedText(
            runs.map { run in
                var run = run
                change(&run.attributes)
                return run
            })
        changed.origin = origin
        return changed
    }

    /// The bytes of a range of its characters, counted from the start of the whole string.
    func offsets(of range: Range<String.Index>) -> Range<Int> {
        let bytes = characters.base.utf8
        return bytes[..<range.lowerBound].count..<bytes[..<range.upperBound].count
    }

    func part(_ bytes: Range<Int>) -> AttributedText {
        var start = origin
        var part = AttributedText(
            runs.map { run in
                defer { start += run.text.utf8.count }
                let kept = run.text.utf8.prefix(max(0, bytes.upperBound - start)).dropFirst(
                    max(0, bytes.lowerBound - start))
                return Run(text: String(decoding: kept, as: UTF8.self), attributes: run.attributes)
            })
        part.origin = bytes.lowerBound
        return part
    }

    func replacing(_ bytes: Range<Int>, with new: AttributedText) -> AttributedText {
        AttributedText(part(0..<bytes.lowerBound).runs + new.runs + part(bytes.upperBound..<Int.max).runs)
    }
}

/// `InlinePresentationIntent`.
package struct InlineIntent: Choice, OptionSet {
    package static let emphasized: InlineIntent = InlineIntent(rawValue: 1)
    package static let stronglyEmphasized: InlineIntent = InlineIntent(rawValue: 2)
    package static let code: InlineIntent = InlineIntent(rawValue: 4)
    package static let strikethrough: InlineIntent = InlineIntent(rawValue: 32)
    package static let choices: Choices<Self> = Choices(
        "InlinePresentationIntent",
        [
            "emphasized": .emphasized, "stronglyEmphasized": .stronglyEmphasized, "code": .code,
            "strikethrough": .strikethrough,
        ])
    static let attribute: String = "inlinePresentationIntent"

    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }
}

/// An `AttributeContainer`, or one of a string's `runs`.
struct Attributes: NativeValue {
    static let typeName: Symbol = "AttributeContainer"

    var values: [String: Value] = [:]
    /// Where a run lies.
    var range: Value = .null

    var nativeDescription: String { "{" + values.keys.sorted().joined(separator: ", ") + "}" }

    func isSame(as other: any NativeValue) -> Bool {
        (other as? Attributes).map {
            AttributedText.Run(text: "", attributes: values).hasAttributes(of: .init(text: "", attributes: $0.values))
        } ?? false
    }

    /// From the dictionary of an `NSAttributedString`.
    static func adapt(_ value: Value, in interpreter: Interpreter) throws -> Attributes? {
        guard case .dictionary(let table) = value else { return nil }
        return try Attributes(values: Dictionary(zip(table.keys.map(interpreter.describe), table.values)) { $1 })
    }
}
