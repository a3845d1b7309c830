/// State that never stops changing, because each layout undoes the last.
package struct LayoutLoop: Sendable {
    package var view: Int
    package var location: Location
    /// The writes that repeat, such as `isWide = true`.
    package var values: [String]
}
