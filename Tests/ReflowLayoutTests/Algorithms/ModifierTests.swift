import ReflowLayout
import Testing

struct ModifierTests {
    @Test func aFrameWithOnlyAMaximumIsNeverNarrowerThanItsChild() throws {
        let laid: Laid = try Sketch.box(360, 10).with(.flexibleFrame(FlexibleFrame(maxWidth: .infinity))).laidOut(
            200, 10)
        #expect(laid.size == [360, 10])
        #expect(
            try laid.engine.negotiation(of: laid.engine.root)
                == .flexibleFrame(width: .childExceedsProposal, height: .child))
    }

    @Test func aFrameWithBothBoundsIsTheProposal() throws {
        let frame = FlexibleFrame(minWidth: 0, maxWidth: .infinity)
        #expect(try Sketch.box(360, 10).with(.flexibleFrame(frame)).laidOut(200, 10).size == [200, 10])
    }

    @Test func anImageKeepsItsOwnRatio() throws {
        let image = Sketch(.resizableImage(Size(width: 40, height: 20)))
        #expect(try image.with(.aspectRatio(nil, .fit)).laidOut(100, 100).size == [100, 50])
        #expect(try image.with(.aspectRatio(nil, .fill)).laidOut(100, 100).size == [200, 100])
    }

    @Test func viewThatFitsPlacesOnlyTheFirstVariantThatFits() throws {
        let variants: [Sketch] = [.box(300, 10).named("wide"), .box(90, 10).named("narrow"), .box(5, 5)]
        let laid: Laid = try Sketch(.viewThatFits(.both), variants).laidOut(100, 10)
        #expect(laid.engine.arrangement(of: laid.engine.root) == .variant(1))
        #expect(try !laid.engine.isPlaced(laid.node("wide")))
        #expect(laid["narrow"] == [5, 0, 90, 10])
    }

    @Test func scrollingStopsAtTheEndOfTheContent() throws {
        let scroll = Scroll(offset: Point(x: 9, y: 999), contentMargins: Insets(.all, 10))
        #expect(
            try Sketch.box(80, 300).named("content").with(.scrollView(scroll)).laidOut(100, 100)["content"] == [
                10, -210, 80, 300,
            ])
    }

    @Test func aContainerRelativeFrameFollowsItsScrollView() throws {
        let half = ContainerRelativeFrame(
            .horizontal, length: .parts(count: 2, span: 1, spacing: 10))
        let card: Sketch = Sketch.box(nil, 10).with(.containerRelativeFrame(half)).named("card")
        let laid: Laid = try card.with(.scrollView(Scroll(.horizontal))).with(.safeAreaPadding(Insets(.horizontal, 20)))
            .laidOut(250, 10)
        #expect(laid["card"] == [20, 0, 100, 10])
    }
}
