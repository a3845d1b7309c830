import ReflowLayout

/// Every iPhone and iPad that runs iOS 26.
extension Device {
    /// A device, and the models that have the same screen and safe area.
    private typealias Family = (device: Device, twins: [String])

    static let standard: Device = phone("iPhone 17", 402, 874, top: 62, landscape: (20, 62, 20))

    /// From the smallest phone to the largest iPad.
    package static let all: [Device] = (commonFamilies + otherFamilies).flatMap {
        [$0.device] + $0.twins.map($0.device.renamed)
    }
    .sorted { ($0.isPad ? 1 : 0, $0.size.width, $0.size.height) < ($1.isPad ? 1 : 0, $1.size.width, $1.size.height) }

    /// One model for each of the screens in wide use. An audit names a screen after the first model that has it.
    static let common: [Device] = commonFamilies.map(\.device)

    private static let commonFamilies: [Family] = [
        (homeButtonPhone("iPhone SE Zoomed", 320, 568), []),
        (homeButtonPhone("iPhone SE 3", 375, 667), ["iPhone SE 2"]),
        (phone("iPhone 13 mini", 375, 812, top: 50, landscape: (0, 50, 21)), ["iPhone 12 mini"]),
        (
            phone("iPhone 14", 390, 844, top: 47, landscape: (0, 47, 21)),
            ["iPhone 12", "iPhone 12 Pro", "iPhone 13", "iPhone 13 Pro", "iPhone 16e", "iPhone 17e"]
        ),
        (phone("iPhone 15", 393, 852, top: 59, landscape: (0, 59, 21)), ["iPhone 14 Pro", "iPhone 15 Pro"]),
        (phone("iPhone 16", 393, 852, top: 59, landscape: (0, 59, 21)), []),
        (phone("iPhone 16 Pro", 402, 874, top: 62, landscape: (0, 62, 21)), []),
        (standard, ["iPhone 17 Pro"]),
        (phone("iPhone Air", 420, 912, top: 68, landscape: (20, 68, 29), isLarge: true), []),
        (
            phone("iPhone 16 Plus", 430, 932, top: 59, landscape: (0, 59, 21), isLarge: true),
            ["iPhone 14 Pro Max", "iPhone 15 Plus", "iPhone 15 Pro Max"]
        ),
        (phone("iPhone 17 Pro Max", 440, 956, top: 62, landscape: (20, 62, 20), isLarge: true), []),
        (
            pad("iPad mini", 744, 1133, landscape: (375, 561.5, 748), upright: (320, 414)),
            ["iPad mini (6th generation)", "iPad mini (A17 Pro)"]
        ),
        (
            pad("iPad 11-inch", 820, 1180, landscape: (375, 585, 795), upright: (320, 490), top: 32, bottom: 25),
            ["iPad (10th generation)", "iPad (A16)"]
        ),
        (
            pad("iPad Air 11-inch", 820, 1180, landscape: (375, 585, 795), upright: (320, 490)),
            ["iPad Air (4th generation)", "iPad Air (5th generation)"] + chips("iPad Air 11-inch", 2...4)
        ),
        (
            pad("iPad Pro 11-inch", 834, 1210, landscape: (375, 600, 825), upright: (320, 504)),
            chips("iPad Pro 11-inch", 4...5)
        ),
        (
            pad("iPad Air 13-inch", 1024, 1366, landscape: (375, 678, 981), upright: (375, 639)),
            chips("iPad Air 13-inch", 2...4)
                + ["3rd", "4th", "5th", "6th"].map { "iPad Pro (12.9-inch) (\($0) generation)" }
        ),
        (
            pad("iPad Pro 13-inch", 1032, 1376, landscape: (375, 683, 991), upright: (375, 647)),
            chips("iPad Pro 13-inch", 4...5)
        ),
    ]

    private static let otherFamilies: [Family] = [
        (phone("iPhone 11 Pro", 375, 812, top: 44, landscape: (0, 44, 21)), []),
        (phone("iPhone 11", 414, 896, top: 48, landscape: (0, 48, 21), isLarge: true, scale: 2), []),
        (phone("iPhone 11 Pro Max", 414, 896, top: 44, landscape: (0, 44, 21), isLarge: true), []),
        (
            phone("iPhone 14 Plus", 428, 926, top: 47, landscape: (0, 47, 21), isLarge: true),
            ["iPhone 12 Pro Max", "iPhone 13 Pro Max"]
        ),
        (phone("iPhone 16 Pro Max", 440, 956, top: 62, landscape: (0, 62, 21), isLarge: true), []),
        (
            pad(
                "iPad mini (5th generation)", 768, 1024, landscape: (320, 507, 694), upright: (320, 438), top: 20,
                bottom: 0), []
        ),
        (
            pad(
                "iPad (9th generation)", 810, 1080, landscape: (320, 535, 750), upright: (320, 480), top: 20, bottom: 0),
            ["iPad (8th generation)"]
        ),
        (
            pad(
                "iPad Air (3rd generation)", 834, 1112, landscape: (320, 551, 782), upright: (320, 504), top: 20,
                bottom: 0), []
        ),
        (
            pad("iPad Pro (11-inch) (4th generation)", 834, 1194, landscape: (375, 592, 809), upright: (320, 504)),
            ["1st", "2nd", "3rd"].map { "iPad Pro (11-inch) (\($0) generation)" }
        ),
    ]

    private static func chips(_ name: String, _ numbers: ClosedRange<Int>) -> [String] {
        numbers.map { "\(name) (M\($0))" }
    }

    private static func homeButtonPhone(_ name: String, _ width: Double, _ height: Double) -> Device {
        Device(
            name: name, size: Size(width: width, height: height), scale: 2,
            portraitInsets: Insets(top: 20, leading: 0, bottom: 0, trailing: 0), landscapeInsets: .zero,
            isRegularInLandscape: false, splitWidths: nil)
    }

    private static func phone(
        _ name: String, _ width: Double, _ height: Double, top: Double,
        landscape: (top: Double, side: Double, bottom: Double), isLarge: Bool = false, scale: Double = 3
    ) -> Device {
        Device(
            name: name, size: Size(width: width, height: height), scale: scale,
            portraitInsets: Insets(top: top, leading: 0, bottom: 34, trailing: 0),
            landscapeInsets: Insets(
                top: landscape.top, leading: landscape.side, bottom: landscape.bottom, trailing: landscape.side),
            isRegularInLandscape: isLarge, splitWidths: nil)
    }

    private static func pad(
        _ name: String, _ width: Double, _ height: Double, landscape: (third: Double, half: Double, twoThirds: Double),
        upright: (third: Double, twoThirds: Double), top: Double = 24, bottom: Double = 20
    ) -> Device {
        let insets = Insets(top: top, leading: 0, bottom: bottom, trailing: 0)
        let splits = SplitWidths(
            third: landscape.third, half: landscape.half, twoThirds: landscape.twoThirds, uprightThird: upright.third,
            uprightTwoThirds: upright.twoThirds)
        return Device(
            name: name, size: Size(width: width, height: height), scale: 2, portraitInsets: insets,
            landscapeInsets: insets, isRegularInLandscape: true, splitWidths: splits)
    }
}
