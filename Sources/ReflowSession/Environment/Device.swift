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

    package let name: String
    /// In portrait.
    package let size: Size
    package let scale: Double
    let portraitInsets: Insets
    let landscapeInsets: Insets
    let isRegularInLandscape: Bool
    /// Nil for a phone.
    let splitWidths: SplitWidths?

    package var isPad: Bool { splitWidths != nil }

    static let standard: Device = phone("iPhone 17", 402, 874, top: 62, landscape: (20, 62, 20))

    /// From the smallest phone to the largest iPad.
    package static let all: [Device] = [
        homeButtonPhone("iPhone SE Zoomed", 320, 568),
        homeButtonPhone("iPhone SE 3", 375, 667),
        phone("iPhone 13 mini", 375, 812, top: 50, landscape: (0, 50, 21)),
        phone("iPhone 14", 390, 844, top: 47, landscape: (0, 47, 21)),
        phone("iPhone 15", 393, 852, top: 59, landscape: (0, 59, 21)),
        phone("iPhone 16", 393, 852, top: 59, landscape: (0, 59, 21)),
        phone("iPhone 16 Pro", 402, 874, top: 62, landscape: (0, 62, 21)),
        standard,
        phone("iPhone Air", 420, 912, top: 68, landscape: (20, 68, 29), isLarge: true),
        phone("iPhone 16 Plus", 430, 932, top: 59, landscape: (0, 59, 21), isLarge: true),
        phone("iPhone 17 Pro Max", 440, 956, top: 62, landscape: (20, 62, 20), isLarge: true),
        pad("iPad mini", 744, 1133, landscape: (375, 561.5, 748), upright: (320, 414)),
        pad("iPad 11-inch", 820, 1180, landscape: (375, 585, 795), upright: (320, 490), top: 32, bottom: 25),
        pad("iPad Air 11-inch", 820, 1180, landscape: (375, 585, 795), upright: (320, 490)),
        pad("iPad Pro 11-inch", 834, 1210, landscape: (375, 600, 825), upright: (320, 504)),
        pad("iPad Air 13-inch", 1024, 1366, landscape: (375, 678, 981), upright: (375, 639)),
        pad("iPad Pro 13-inch", 1032, 1376, landscape: (375, 683, 991), upright: (375, 647)),
    ]

    /// Takes any case and punctuation, and leaves `iPhone` and `inch` optional.
    static func named(_ word: Word) throws(CommandError) -> Device {
        let nicknames: [String: String] = [
            "se": "se3", "iphonese": "se3", "ipad": "ipad11", "iphone": "17", "zoomed": "sezoomed", "320": "sezoomed",
            "sedisplayzoom": "sezoomed", "iphonesedisplayzoom": "sezoomed", "ipadpro": "ipadpro13",
            "ipadair": "ipadair11",
        ]
        let typed: String = nicknames[word.text.folded] ?? word.text.folded
        if let exact = all.first(where: { [typed, "iphone" + typed, typed + "inch"].contains($0.name.folded) }) {
            return exact
        }
        let matches: [Device] = all.filter { !typed.isEmpty && $0.name.folded.includes(typed) }
        if matches.count == 1 { return matches[0] }
        if matches.count > 1 { throw word.error("which one? \(matches.map(\.name).listed(conjunction: "or")).") }
        throw word.unknown("device", among: all.map(\.name), otherwise: "`devices` lists them.")
    }

    package func screen(isLandscape: Bool) -> Size {
        isLandscape ? Size(width: size.height, height: size.width) : size
    }

    /// Recorded for the iPhone SE, the iPhone 16 and an upright 11-inch iPad; the others take the nearest.
    func keyboardHeight(isLandscape: Bool) -> Double {
        if isPad { return isLandscape ? 422 : 337 }
        return isLandscape ? 206 : portraitInsets.bottom == 0 ? 260 : 335
    }

    private static func homeButtonPhone(_ name: String, _ width: Double, _ height: Double) -> Device {
        Device(
            name: name, size: Size(width: width, height: height), scale: 2,
            portraitInsets: Insets(top: 20, leading: 0, bottom: 0, trailing: 0), landscapeInsets: .zero,
            isRegularInLandscape: false, splitWidths: nil)
    }

    private static func phone(
        _ name: String, _ width: Double, _ height: Double, top: Double,
        landscape: (top: Double, side: Double, bottom: Double), isLarge: Bool = false
    ) -> Device {
        Device(
            name: name, size: Size(width: width, height: height), scale: 3,
            portraitInsets: Insets(top: top, leading: 0, bottom: 34, trailing: 0),
            landscapeInsets: Insets(
                top: landscape.top, leading: landscape.side, bottom: landscape.bottom, trailing: landscape.side),
            isRegularInLandscape: isLarge, splitWidths: nil)
    }

    private static func pad(
        _ name: String, _ width: Double, _ height: Double, landscape: (third: Double, half: Double, twoThirds: Double),
        upright: (third: Double, twoThirds: Double), top: Double = 24, bottom: Double = 20
    ) -> Device {
        let insets: Insets = Insets(top: top, leading: 0, bottom: bottom, trailing: 0)
        let splits: SplitWidths = SplitWidths(
            third: landscape.third, half: landscape.half, twoThirds: landscape.twoThirds, uprightThird: upright.third,
            uprightTwoThirds: upright.twoThirds)
        return Device(
            name: name, size: Size(width: width, height: height), scale: 2, portraitInsets: insets,
            landscapeInsets: insets, isRegularInLandscape: true, splitWidths: splits)
    }
}
