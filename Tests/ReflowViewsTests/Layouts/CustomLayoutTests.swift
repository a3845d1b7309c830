import ReflowViews
import Testing

struct CustomLayoutTests {
    @Test func aCustomLayoutKeepsItsCacheAndReadsItsValues() throws {
        let fixture = try Fixture(
            view: """
                Steps {
                    Color.red.frame(width: 10, height: 10).id("a")
                    Color.red.frame(width: 30, height: 10).layoutValue(key: Drop.self, value: 25).id("b")
                }
                """,
            declaring: """
                struct Drop: LayoutValueKey { static let defaultValue: CGFloat = 0 }
                struct Steps: Layout {
                    struct Cache { var sizes: [CGSize] }
                    func makeCache(subviews: Subviews) -> Cache { Cache(sizes: subviews.map { $0.sizeThatFits(.unspecified) }) }
                    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) -> CGSize {
                        CGSize(width: cache.sizes.map(\\.width).reduce(0, +), height: 100)
                    }
                    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Cache) {
                        var x = bounds.minX
                        for (index, subview) in subviews.enumerated() {
                            subview.place(at: CGPoint(x: x, y: bounds.minY + subview[Drop.self]), proposal: .unspecified)
                            x += cache.sizes[index].width
                        }
                    }
                }
                """)
        #expect(try fixture.frame("a") == [130, 50, 10, 10])
        #expect(try fixture.frame("b") == [140, 75, 30, 10])
    }

    @Test func aCustomGuideLinesUpViewsInNestedStacks() throws {
        let fixture = try Fixture(
            view: """
                HStack(alignment: .seam, spacing: 0) {
                    VStack(spacing: 0) { Color.red.frame(width: 9, height: 50); Color.red.frame(width: 9, height: 10).alignmentGuide(.seam) { $0[.top] }.id("a") }
                    Color.red.frame(width: 9, height: 20).id("b")
                }
                """,
            declaring: """
                extension VerticalAlignment {
                    private enum Seam: AlignmentID { static func defaultValue(in d: ViewDimensions) -> CGFloat { d[.top] } }
                    static let seam = VerticalAlignment(Seam.self)
                }
                """)
        #expect(try fixture.frame("a")[1] == fixture.frame("b")[1])
    }

    @Test func aLayoutWhoseIdealWidthIsInfiniteDoesNotFit() throws {
        let fixture = try Fixture(
            view: "ViewThatFits { Endless { Text(\"A\") }; Text(\"B\") }",
            declaring: """
                struct Endless: Layout {
                    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
                        CGSize(width: proposal.width ?? .infinity, height: 10)
                    }
                    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {}
                }
                """)
        #expect(fixture.texts == ["B"])
    }

    @Test func aLayoutMayKeepSubviewsInItsCacheAndSliceThem() throws {
        let fixture = try Fixture(
            view: "Tail { Color.red; Color.red.frame(width: 30, height: 10).id(\"b\") }",
            declaring: """
                struct Tail: Layout {
                    func makeCache(subviews: Subviews) -> Subviews { subviews[1...] }
                    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Subviews) -> CGSize {
                        cache[0].sizeThatFits(.unspecified)
                    }
                    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Subviews) {
                        for subview in cache { subview.place(at: CGPoint(x: bounds.maxX, y: bounds.minY), proposal: .zero) }
                    }
                }
                """)
        #expect(try fixture.frame("b") == [165, 95, 30, 10])
        #expect(fixture.warnings == [])
    }

    @Test func aLayoutThatForgetsItsBoundsPlacesFromTheCornerOfTheWindow() throws {
        let fixture = try Fixture(
            view: "Forgetful { Color.red.id(\"a\") }.padding(30)",
            declaring: """
                struct Forgetful: Layout {
                    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
                        proposal.replacingUnspecifiedDimensions()
                    }
                    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
                        subviews[0].place(at: CGPoint(x: bounds.minX, y: 0), proposal: .unspecified)
                    }
                }
                """)
        #expect(try fixture.frame("a") == [30, 0, 10, 10])
    }
}
