import ReflowInterpreter
import ReflowLayout

/// What `toolbarBackground` and its relatives ask of one bar.
struct BarLook: Sendable {
    var paint: Paint?
    /// Nil shows the background only while content has scrolled under the bar.
    var isVisible: Bool?
    var scheme: ColorScheme?

    /// The bar over its background, which spreads to the window's edges. The colour scheme comes with the background.
    func applied(to bar: Element, at edge: Edges, coversContent: Bool) -> Element {
        guard isVisible ?? (coversContent && paint != nil), let paint = paint ?? Paint.named["bar"] else { return bar }
        let backed = bar.inside(.passthrough).coated(
            .behind(Appearance(paint: paint), bleeding: edge.union(.horizontal)))
        return scheme.map { backed.coated(.colorScheme($0)) } ?? backed
    }
}
