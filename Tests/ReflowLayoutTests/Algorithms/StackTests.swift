import ReflowLayout
import Testing

struct StackTests {
    private let atLeast20: Sketch = Sketch.color.with(.flexibleFrame(FlexibleFrame(minWidth: 20)))

    @Test func higherPriorityLeavesOthersTheirMinimum() throws {
        let favoured: Sketch = atLeast20.with(.layoutPriority(1)).named("favoured")
        let laid: Laid = try Sketch.row(spacing: 0, [atLeast20, favoured, .box(60, nil)]).laidOut(300, 100)
        #expect(laid["favoured"] == [20, 0, 220, 100])
    }

    @Test func aStackOverflowsThoughAFitExists() throws {
        let capped: Sketch = Sketch.color.with(.flexibleFrame(FlexibleFrame(maxWidth: 100)))
        let wide: Sketch = Sketch.color.with(.flexibleFrame(FlexibleFrame(minWidth: 100)))
        #expect(try Sketch.row(spacing: 0, [capped, wide]).laidOut(150, 10).size == [175, 10])
    }

    @Test func aSpacerHasNoGapBesideItAndNoThickness() throws {
        let laid: Laid = try Sketch.row([.box(50, 50), .spacer.named("gap"), .box(50, 50)]).laidOut(300, 100)
        #expect(laid["gap"] == [50, 50, 200, 0])
    }

    @Test func aDividerTurnsWithItsStack() throws {
        let divider = Sketch(.divider).named("rule").with(.padding(.zero))
        #expect(try Sketch.row([divider]).laidOut(101, 40)["rule"] == [50, 0, 1, 40])
        #expect(try Sketch.column([divider]).laidOut(100, 41)["rule"] == [0, 20, 100, 1])
    }

    @Test func fixedSizeMakesFlexibleChildrenEquallyTall() throws {
        let row: Sketch = Sketch.row(spacing: 0, [.box(10, 70), .box(10, nil).named("stretched")])
        #expect(try row.with(.fixedSize(.vertical)).laidOut(20, 100)["stretched"] == [10, 15, 10, 70])
    }

    @Test func textChoosesItsOwnVerticalGaps() throws {
        let column: Sketch = Sketch.column([.text("One"), .text("Two"), .box(50, 10), .text("Three")])
        #expect(try column.laidOut(200, 200).size == [50, 70.893])
    }

    @Test func baselinesLineUpThroughPadding() throws {
        let padded: Sketch = Sketch.text("One").with(.padding(Insets(top: 10)))
        let laid: Laid = try Sketch.row(alignment: .firstTextBaseline, spacing: 0, [padded, .box(10, 10).named("dot")])
            .laidOut(35, 26)
        #expect(laid["dot"] == [25, 13, 10, 10])
    }

    @Test func aZStackIsSizedByItsHighestPriority() throws {
        let layers = Sketch(.zStack(.center), [.color.named("back"), .box(40, 20).with(.layoutPriority(1))])
        #expect(try layers.laidOut(100, 100)["back"] == [30, 40, 40, 20])
    }

    @Test func theNegotiationListsTurnsInServingOrder() throws {
        let laid: Laid = try Sketch.row([.color, .box(50, nil).named("rigid")]).laidOut(308, 10)
        guard case .stack(_, let gaps, let turns) = try laid.engine.negotiation(of: laid.engine.root) else {
            throw CancellationError()
        }
        #expect(gaps == 8)
        #expect(try turns[0].child == laid.node("rigid"))
        #expect(turns.map(\.offer) == [150, 250])
        #expect(turns.map(\.answer) == [50, 250])
    }
}
