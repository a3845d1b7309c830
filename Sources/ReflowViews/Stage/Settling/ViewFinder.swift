/// Finds the views of earlier outlines in a later one.
struct ViewFinder {
    private var views: IdentityList<ViewRecord>

    init(_ outline: Outline) { views = IdentityList(outline.views) }

    /// The view with the same identity or, if that is gone, the nearest one around it that is left.
    mutating func index(of view: Int, in earlier: Outline) -> Int {
        var next: Int? = earlier.views.indices.contains(view) ? view : nil
        while let current = next {
            if let found = views.index(of: earlier.views[current].identity, guess: current) { return found }
            next = earlier.views[current].parent
        }
        return 0
    }
}
