/// An image in a project, with its size in points.
package struct ImageAsset: Hashable, Sendable {
    package let width: Double
    package let height: Double
    /// A custom symbol grows with the font; its size is given at a font size of 17.
    package let isSymbol: Bool
    /// The files that hold its pixels.
    package var path: String?
    package var darkPath: String?
    /// Whether its catalog asks for it to take the foreground colour.
    package var isTemplate: Bool = false
}
