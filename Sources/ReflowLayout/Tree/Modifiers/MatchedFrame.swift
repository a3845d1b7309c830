/// What `matchedGeometryEffect` takes from its source. The view's own place in its parent stays reserved.
package struct MatchedFrame: Hashable, Sendable {
    /// The proposal to place the view with, in place of its parent's.
    package var size: Size?
    /// Where in the window the view's anchor goes.
    package var position: Point?
    package var anchor: UnitPoint

    package init(size: Size?, position: Point?, anchor: UnitPoint) {
        self.size = size
        self.position = position
        self.anchor = anchor
    }
}
