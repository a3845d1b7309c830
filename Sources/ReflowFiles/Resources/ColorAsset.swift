/// One variant of a colour in an asset catalog.
package enum ColorAsset: Equatable, Sendable {
    /// From 0 to 1.
    case components(red: Double, green: Double, blue: Double, alpha: Double)
    /// One of the system's, such as `systemRed`.
    case system(String)
}
