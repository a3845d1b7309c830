import ReflowLayout
import Testing

struct PinningTests {
    /// Two sections, each of a 10 header, a 200 row and a 10 footer, in a window 100 square.
    private func scrolled(
        by distance: Double, _ pinned: PinnedViews, along axis: Axis = .vertical, inGrid: Bool = false,
        direction: LayoutDirection = .leftToRight
    ) throws -> Laid {
        let views: [Sketch] = ["a", "b"].flatMap { (name: String) -> [Sketch] in
            [
                Sketch.box(10, 10).with(.trait(.sectionHeader)).named(name),
                Sketch.box(200, 200).with(.trait(.sectionStart)),
                Sketch.box(10, 10).with(.trait(.sectionFooter)).with(.trait(.sectionEnd)).named(name + " footer"),
            ]
        }
        var stack = Stack(axis, spacing: 0, isLazy: true)
        var grid = LazyGrid(axis, items: [GridItem()], spacing: 0)
        (stack.pinnedViews, grid.pinnedViews) = (pinned, pinned)
        let scroll = Scroll(Axes(axis), offset: Point(axis, main: distance, cross: 0))
        return try Sketch(.scrollView(scroll), [Sketch(inGrid ? .lazyGrid(grid) : .stack(stack), views)])
            .with(.layoutDirection(direction)).laidOut(100, 100)
    }

    @Test(arguments: [false, true])
    func aHeaderStaysUntilItsSectionEnds(inGrid: Bool) throws {
        func tops(_ distance: Double) throws -> [Double] {
            let laid: Laid = try scrolled(by: distance, .sectionHeaders, inGrid: inGrid)
            return [laid["a"][1], laid["b"][1]]
        }
        #expect(try tops(50) == [0, 170])
        #expect(try tops(215) == [-5, 5])
        #expect(try tops(300) == [-90, 0])
    }

    @Test func aFooterWaitsAtTheBottom() throws {
        let laid: Laid = try scrolled(by: 50, .sectionFooters)
        #expect([laid["a"][1], laid["a footer"][1], laid["b footer"][1]] == [-50, 90, 170])
    }

    @Test func aSidewaysHeaderStaysAtTheLeadingEdge() throws {
        #expect(try scrolled(by: 50, .sectionHeaders, along: .horizontal)["a"][0] == 0)
        #expect(try scrolled(by: 50, .sectionHeaders, along: .horizontal, direction: .rightToLeft)["a"][0] == 90)
    }
}
