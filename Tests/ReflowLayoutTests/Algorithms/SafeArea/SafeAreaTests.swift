import ReflowLayout
import Testing

struct SafeAreaTests {
    @Test func anEdgeWithinHalfAPixelTouchesTheSafeArea() throws {
        func top(gap: Double) throws -> Double {
            try Sketch.color.named("a").with(.ignoresSafeArea(.all, .all)).with(.padding(Insets(top: gap)))
                .with(.safeAreaPadding(Insets(top: 20))).laidOut(100, 100)["a"][1]
        }
        #expect(try [top(gap: 0.2), top(gap: 0.5)] == [0, 20.5])
    }

    private var phone: LayoutWindow = LayoutWindow(
        size: Size(width: 400, height: 800), safeArea: Insets(top: 60, bottom: 30))

    private func bleeding(_ regions: SafeAreaRegions = .all) -> Sketch {
        Sketch.color.named("inside").with(.ignoresSafeArea(regions, .all)).named("outside")
    }

    @Test func onlyTheChildExpands() throws {
        let laid: Laid = try bleeding().laidOut(in: phone)
        #expect(laid["inside"] == [0, 0, 400, 800])
        #expect(laid["outside"] == [0, 60, 400, 710])
        #expect(try laid.engine.safeAreaInsets(of: laid.node("inside")) == .zero)
        #expect(try laid.engine.safeAreaInsets(of: laid.node("outside")) == phone.safeArea)
    }

    @Test func anEdgeThatDoesNotTouchStays() throws {
        #expect(try bleeding().with(.padding(Insets(top: 1))).laidOut(in: phone)["inside"] == [0, 61, 400, 739])
    }

    @Test mutating func theKeyboardIsARegionOfItsOwn() throws {
        phone.keyboardHeight = 300
        #expect(try bleeding(.keyboard).laidOut(in: phone)["inside"] == [0, 60, 400, 710])
        #expect(try bleeding(.container).laidOut(in: phone)["inside"] == [0, 0, 400, 500])
    }

    @Test func aMinimumTopsUpOnlyTheSmallerInsets() throws {
        let laid: Laid = try Sketch.color.named("view").with(.minimumSafeArea(Insets(top: 10, bottom: 83))).laidOut(
            in: phone)
        #expect(laid["view"] == [0, 60, 400, 657])
    }

    @Test func aBarAddsItsLengthAndGapToTheSafeArea() throws {
        let laid: Laid = try Sketch.color.named("view")
            .with(.safeAreaInset(SafeAreaInset(edge: .bottom)), .box(nil, 30).named("bar")).laidOut(in: phone)
        #expect(laid["bar"] == [0, 740, 400, 30])
        #expect(try laid.engine.safeAreaInsets(of: laid.node("view")) == Insets(top: 60, bottom: 68))
    }
}
