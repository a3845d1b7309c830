/// SwiftUI's `Image.Scale`.
package enum SymbolScale: String, Hashable, Sendable, CaseIterable {
    case small, medium, large

    /// A symbol at this scale is about as large as a medium one in a font this many times the size.
    var sizeFactor: Double {
        switch self {
        case .small: 0.82
        case .medium: 1
        case .large: 1.29
        }
    }
}
