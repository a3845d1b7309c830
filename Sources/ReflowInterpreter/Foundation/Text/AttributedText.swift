/// `AttributedString`: runs of characters, each with its attributes by name, such as `font`.
package struct AttributedText: NativeValue {
    package struct Run: Sendable {
        package var text: String
        package var attributes: [String: Value]

        package init(text: String, attributes: [String: Value] = [:]) {
            self.text = text
            self.attributes = attributes
        }
    }

    package static let typeName: Symbol = "AttributedString"

    package var runs: [Run]

    package init(runs: [Run]) { self.runs = runs }

    package var text: String { runs.map(\.text).joined() }
    package var nativeDescription: String { text }

    package func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? AttributedText, runs.count == other.runs.count else { return false }
        return zip(runs, other.runs).allSatisfy { (a: Run, b: Run) in
            a.text == b.text && a.attributes.count == b.attributes.count
                && a.attributes.allSatisfy { b.attributes[$0.key]?.isSame(as: $0.value) == true }
        }
    }

    package static func adapt(_ value: Value, in interpreter: Interpreter) -> AttributedText? {
        if case .literal(let literal) = value { AttributedText(runs: [Run(text: literal.text)]) } else { nil }
    }

    func setting(_ attributes: [String: Value]) -> AttributedText {
        AttributedText(runs: runs.map { Run(text: $0.text, attributes: $0.attributes.merging(attributes) { $1 }) })
    }

    func part(_ range: Range<Int>) -> AttributedText {
        var start: Int = 0
        let parts: [Run] = runs.map { (run: Run) in
            defer { start += run.text.count }
            let kept: Substring = run.text.prefix(max(0, range.upperBound - start)).dropFirst(
                max(0, range.lowerBound - start))
            return Run(text: String(kept), attributes: run.attributes)
        }
        return AttributedText(runs: parts.filter { !$0.text.isEmpty })
    }
}
