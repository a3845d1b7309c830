import ReflowLayout
import ReflowViews

/// An iPhone or iPad. Sizes and size classes are from Apple's Human Interface Guidelines; safe areas are from
/// useyourloaf.com and from recordings in Vercantez/openuikit.
package struct Device: Sendable, Equatable {
    /// The widths of an iPad's Split View.
    struct SplitWidths: Sendable, Equatable {
        let third: Double
        let half: Double
        let twoThirds: Double
        let uprightThird: Double
        let uprightTwoThirds: Double
    }

    package private(set) var name: String
    /// In portrait.
    package let size: Size
    package let scale: Double
    let portraitInsets: Insets
    let landscapeInsets: Insets
    let isRegularInLandscape: Bool
    /// Nil for a phone.
    let splitWidths: SplitWidths?

    package var isPad: Bool { splitWidths != nil }

    func renamed(_ name: String) -> Device {
        var copy = self
        copy.name = name
        return copy
    }

    package func screen(isLandscape: Bool) -> Size {
        isLandscape ? Size(width: size.height, height: size.width) : size
    }

    /// Recorded for the iPhone SE, the iPhone 16 and an upright 11-inch iPad; the others take the nearest.
    func keyboardHeight(isLandscape: Bool) -> Double {
        if isPad { return isLandscape ? 422 : 337 }
        return isLandscape ? 206 : portraitInsets.bottom == 0 ? 260 : 335
    }
}
