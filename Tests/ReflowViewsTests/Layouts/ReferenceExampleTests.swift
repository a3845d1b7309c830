import Foundation
import ReflowLayout
import ReflowViews
import Testing

private let reference: String? = try? String(
    contentsOf: URL(fileURLWithPath: #filePath + "/../../../../../shared/samples/layout-api-reference.txt")
        .standardized,
    encoding: .utf8)

/// Runs the examples of the layout reference where they stand, with the pieces that they leave out filled in.
@Suite(.enabled(if: reference != nil, "skipped: ../shared/samples is absent"))
struct ReferenceExampleTests {
    private static let missingPieces: String = """
        struct Item: Identifiable { let id: Int }
        struct ItemView: View { let item: Item; var body: some View { Color.red.frame(width: 100, height: 20) } }
        struct TagView: View { let tag: Item; var body: some View { ItemView(item: tag).id("tag\\(tag.id)") } }
        let items = [Item(id: 0), Item(id: 1), Item(id: 2)], tags = items, isCompact = true
        let icon = Color.red.frame(width: 20, height: 20), title = Color.red.frame(width: 200, height: 20)
        let button = icon, content = icon, wideVersion = title, narrowVersion = icon
        let tallVersion = Color.red.frame(height: 900), shortVersion = icon
        extension FlowLayout {
            func calculateSize(for sizes: [CGSize], in width: CGFloat) -> CGSize { CGSize(width: width, height: 100) }
        }

        """

    /// The text from the first `start` up to the next `end`.
    private func example(from start: String, to end: String) throws -> String {
        let text: String = try #require(reference)
        let lower: String.Index = try #require(text.range(of: start)).lowerBound
        return String(text[lower..<(try #require(text.range(of: end, range: lower..<text.endIndex)).lowerBound)])
    }

    private func arrangements(_ view: String, declaring more: String = "", width: Double = 300) throws -> [Arrangement]
    {
        let fixture = try Fixture(view: view, declaring: Self.missingPieces + more, width: width)
        #expect(fixture.warnings.isEmpty)
        return fixture.shown.compactMap { fixture.snapshot.placements[$0]?.arrangement }
    }

    @Test func viewThatFitsFallsBack() throws {
        let basic: String = try example(from: "ViewThatFits {", to: "With Axis Constraint")
        #expect(try arrangements(basic).first == .variant(0))
        #expect(try arrangements(basic, width: 230).first == .variant(2))
        let byAxis: String = try example(from: "ViewThatFits(in: .horizontal)", to: "How It Works")
        #expect(try arrangements(byAxis) == [.variant(0), .variant(1)])
    }

    @Test func anyLayoutTakesEachLayoutAndCondition() throws {
        let adaptive: String = try example(from: "struct AdaptiveView", to: "Available Layout Types")
        #expect(try arrangements("AdaptiveView()", declaring: adaptive) == [.stack(.vertical)])
        let layouts: [Substring] = try example(from: "AnyLayout(HStackLayout(alignment", to: "Custom Conditions")
            .split(separator: "\n")
        let each: [Arrangement] = try arrangements(layouts.map { $0 + " { icon }" }.joined(separator: "\n"))
        #expect(each == [.stack(.horizontal), .stack(.vertical), .layers, .grid(axis: .vertical, columns: 1, rows: 1)])
        for (start, end) in [("// Based on Dynamic Type", "// Based on geometry"), ("// Based on geometry", "Why Use")]
        {
            let view: String =
                "struct A: View {\n\(try example(from: start, to: end))\nvar body: some View { layout { icon } } }"
            #expect(try arrangements("A()", declaring: view) == [.stack(.horizontal)])
        }
        let both: String = try example(from: "if isCompact {", to: "Layout Protocol")
        #expect(try arrangements(both) == [.stack(.vertical), .stack(.vertical)])
    }

    @Test func theFlowLayoutWraps() throws {
        let fixture = try Fixture(
            view: example(from: "FlowLayout(spacing: 12)", to: "With Cache"),
            declaring: Self.missingPieces + example(from: "struct FlowLayout", to: "// Usage"))
        #expect(try fixture.frame("tag1") == [112, 50, 100, 20])
        #expect(try fixture.frame("tag2") == [0, 82, 100, 20])
    }
}
