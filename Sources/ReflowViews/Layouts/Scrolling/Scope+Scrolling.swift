import ReflowInterpreter
import ReflowLayout

extension Scope {
    /// The element of a view that scrolls `content`, by the margins and anchors that it inherits.
    func scroller(_ axes: Axes, around content: Element, yieldingMargin: Double = 0) -> Element {
        let options = environment.scroll
        let scroller = Scroller(
            axes: axes, offset: child(-7).state(), isMirrored: traits.direction == .rightToLeft,
            snapping: options.snapping)
        var scroll = Scroll(
            axes, offset: try? interpreter.convert(interpreter.read(scroller.offset), to: Point.self),
            initialAnchor: options.initialAnchor,
            alignmentAnchor: options.alignmentAnchor, contentMargins: options.contentMargins)
        scroll.yieldingMargin = yieldingMargin
        scroll.retraction = retraction(at: scroll.offset?.y ?? 0)
        let element = view(.scroller, .scrollView(scroll), [content]).marked(.scroller(scroller)).marked(
            .coordinateSpace(GeometryProxy.scrollViewSpace))
        guard !options.isNested, scroll.offset?.y ?? 0 > 0 else { return element }
        let scrolled = element.sending(ScreenOptions.IsScrolled())
        return scroll.retraction > 0 ? scrolled.sending(ScreenOptions.CollapsesTitle()) : scrolled
    }

    /// The scope of a scroll view's content, where the options of this scroll view no longer hold.
    var scrolled: Scope { child(0).with { $0.scroll = ScrollOptions(isNested: true) } }

    /// The height of the large title, once the screen's outermost scroll view has been scrolled that far.
    private func retraction(at offset: Double) -> Double {
        guard offset > 0, !environment.scroll.isNested,
            let hasLargeTitle: BindingValue = environment[Screen.largeTitleKey]?.native(),
            (try? hasLargeTitle.isTrue(in: interpreter)) == true
        else { return 0 }
        let height = Screen.largeTitleHeight(for: traits)
        return offset >= height ? height : 0
    }
}
