import ReflowLayout

extension Scope {
    /// The element of a view that scrolls `content`, by the margins and anchors it inherits and the `scroll` command.
    func scroller(_ axes: Axes, around content: Element) -> Element {
        let options: ScrollOptions = environment.scroll
        let offset: Point? = runtime.overrides.scrollOffsets[identity].map {
            Point(axes.includes(.vertical) ? .vertical : .horizontal, main: $0, cross: 0)
        }
        let scroll: Scroll = Scroll(
            axes, offset: offset, initialAnchor: options.initialAnchor, alignmentAnchor: options.alignmentAnchor,
            contentMargins: options.contentMargins)
        return view(.scroller, .scrollView(scroll), [content]).marked(.coordinateSpace(GeometryProxy.scrollViewSpace))
    }

    /// The scope of a scroll view's content, where the options of this scroll view no longer hold.
    var scrolled: Scope { child(0).with { $0.scroll = ScrollOptions() } }
}
