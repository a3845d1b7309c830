/// Changes to what is shown that do not go through the source's own state.
package struct Overrides: Sendable, Equatable {
    /// Collapses each lazy grid to one track.
    package var collapsesGrids: Bool = false
    /// Gives each `LazyVGrid` this many flexible columns.
    package var columnCount: Int?
    /// Displayed strings, and what to show in their place.
    package var textSwaps: [String: String] = [:]

    /// Whether a lazy container with very many elements builds only its first few.
    package var shortensLongLists: Bool = false

    package init() {}
}
