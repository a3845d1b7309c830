import ReflowLayout
import Testing

struct HookTests {
    private let custom: Sketch = Sketch(.custom(hook: 0, stackAxis: nil), [.box(20, 10).named("child")])

    @Test func aSubviewThatIsNotPlacedIsCentred() throws {
        let hooks = TestHooks(size: { _, _ in Size(width: 100, height: 50) }, place: { _, _ in })
        #expect(try custom.laidOut(100, 50, hooks: hooks)["child"] == [40, 20, 20, 10])
    }

    @Test(arguments: [Double.nan, -1, .infinity])
    func anImpossibleSizeNamesTheLayout(width: Double) {
        let error: LayoutError? = #expect(throws: LayoutError.self) {
            try custom.laidOut(100, 50, hooks: TestHooks(size: { _, _ in Size(width: width, height: 1) }))
        }
        #expect(error?.node == NodeID(2))
    }

    @Test func placingAtNaNNamesTheLayout() {
        let hooks = TestHooks(place: { _, subviews in
            try subviews[0].place(at: Point(x: .nan, y: 0), proposal: .zero)
        })
        #expect(#expect(throws: LayoutError.self) { try custom.laidOut(100, 50, hooks: hooks) }?.node == NodeID(2))
    }

    @Test func onlyTheFinalPlacementHasToBeFinite() throws {
        let hooks = TestHooks(
            size: { proposal, _ in Size(width: min(proposal.width ?? 0, 1e308), height: 10) },
            place: { bounds, subviews in
                try subviews[0].place(at: bounds.origin + Point(x: bounds.width * 2, y: 0), proposal: .zero)
            })
        let guided: Sketch = Sketch.box(1, 1).with(.fixedGuide(.top, fraction: 0, distance: 0)).named("child")
        let inner: Sketch = .row(alignment: .top, [Sketch(.custom(hook: 0, stackAxis: nil), [guided])])
        #expect(try Sketch.row(spacing: 0, [inner, .box(60, 10)]).laidOut(100, 10, hooks: hooks)["child"][0] == 80)
    }

    @Test func aGuideClosureSeesTheViewsOwnGuides() throws {
        let shifted: Sketch = Sketch.box(100, 20).with(.alignmentGuide(.leading, hook: 0))
        let laid: Laid = try Sketch.column(alignment: .leading, spacing: 0, [shifted, .box(50, 20).named("plain")])
            .laidOut(150, 40, hooks: TestHooks(guide: { try $0.value(of: .trailing) }))
        #expect(laid["plain"] == [100, 20, 50, 20])
    }

    @Test func aCustomGuidePassesUpThroughStacks() throws {
        let line: AlignmentGuide = .custom(.horizontal, hook: 0)
        let marked: Sketch = Sketch.box(40, 10).with(.alignmentGuide(line, hook: 0))
        let laid: Laid = try Sketch.column(
            alignment: line, spacing: 0, [.row(spacing: 0, [.box(30, 10), marked]), .box(5, 10).named("dot")]
        )
        .laidOut(70, 20)
        #expect(laid["dot"] == [40, 10, 5, 10])
    }

    @Test func nestingBeyondTheLimitIsAnError() {
        var tree = LayoutTree()
        var node: NodeID = tree.add(.flexible)
        for _ in 0..<LayoutEngine.depthLimit { node = tree.add(.passthrough, node) }
        let error: LayoutError? = #expect(throws: LayoutError.self) {
            try LayoutEngine(tree: tree, root: node, measurer: SystemTextMeasurer.standard).layout(
                in: LayoutWindow(size: .zero))
        }
        #expect(error?.cause == .tooDeep(limit: LayoutEngine.depthLimit))
    }

    @Test func deepStacksAskALeafAPolynomialNumberOfTimes() throws {
        var count: Int = 0
        let hooks = TestHooks(
            size: { proposal, _ in
                count += 1
                return proposal.replacingUnspecified()
            }, place: { _, _ in })
        var sketch: Sketch = custom
        for level in 0..<60 { sketch = Sketch(.stack(Stack(Axis.allCases[level % 2])), [.text("Two words"), sketch]) }
        _ = try sketch.laidOut(4000, 4000, hooks: hooks)
        #expect(count < 4 * 60)
    }
}
