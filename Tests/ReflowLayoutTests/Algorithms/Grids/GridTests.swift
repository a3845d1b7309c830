import ReflowLayout
import Testing

struct GridTests {
    private func row(_ cells: Sketch...) -> [Sketch] {
        cells.enumerated().map { $1.with(.trait(.gridRow(startsRow: $0 == 0, alignment: nil))) }
    }

    @Test func aColumnIsAsWideAsItsWidestCell() throws {
        let cells: [Sketch] = row(.box(10, 10).named("small"), .box(50, 10)) + row(.box(30, 20))
        let laid: Laid = try Sketch(.grid(Grid()), cells).laidOut(88, 38)
        #expect(laid["small"] == [10, 0, 10, 10])
        #expect(laid.engine.arrangement(of: laid.engine.root) == .grid(axis: .vertical, columns: 2, rows: 2))
    }

    @Test func aFlexibleViewOutsideTheRowsWidensEveryColumnAlike() throws {
        let cells: [Sketch] = row(.box(10, 10), .box(50, 10).named("second"))
        let grid: NodeKind = .grid(Grid(alignment: .leading))
        #expect(try Sketch(grid, cells + [.box(nil, 2)]).laidOut(168, 20)["second"] == [68, 0, 50, 10])
        let unsized: Sketch = Sketch.box(nil, 2).with(.trait(.gridCellUnsizedAxes(.horizontal)))
        #expect(try Sketch(grid, cells + [unsized]).laidOut(168, 20).size == [68, 20])
    }

    @Test func anEnormousSpanIsAnError() {
        let cells: [Sketch] = row(Sketch.color.with(.trait(.gridCellColumns(.max))))
        let error: LayoutError? = #expect(throws: LayoutError.self) {
            try Sketch(.grid(Grid()), cells).laidOut(100, 100)
        }
        #expect(error?.cause == .gridTooLarge(limit: 250_000))
    }

    @Test func anAdaptiveItemMakesAsManyTracksAsFit() throws {
        let grid = LazyGrid(.vertical, items: [GridItem(.adaptive(minimum: 50), spacing: 10)])
        let laid: Laid = try Sketch(.lazyGrid(grid), (0..<5).map { .box(nil, 24).named("\($0)") }).laidOut(240, 56)
        #expect(laid["3"] == [187.5, 0, 52.5, 24])
        #expect(laid["4"] == [0, 32, 52.5, 24])
        #expect(laid.engine.arrangement(of: laid.engine.root) == .grid(axis: .vertical, columns: 4, rows: 2))
    }

    @Test func aHeaderGetsALineOfItsOwn() throws {
        let header: Sketch = Sketch.box(nil, 10).with(.trait(.sectionHeader)).named("header")
        let grid = LazyGrid(.vertical, items: [GridItem(), GridItem()], spacing: 0)
        #expect(try Sketch(.lazyGrid(grid), [.box(nil, 10), header]).laidOut(100, 20)["header"] == [0, 10, 100, 10])
    }
}
