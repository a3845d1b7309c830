/// One of the system's text styles. The raw value is SwiftUI's name for it.
///
/// Sizes and leadings are those of Apple's Human Interface Guidelines. The leadings that `UIFontMetrics` scales by
/// were recorded by the Vercantez/openuikit project.
package enum TextStyle: String, Hashable, Sendable, CaseIterable {
    case largeTitle, title, title2, title3, headline, body, callout, subheadline, footnote, caption, caption2

    package func size(at typeSize: TypeSize, on platform: Platform = .iOS) -> Double {
        platform == .iOS ? Self.sizes[row][typeSize.index] : Self.macSizes[row]
    }

    /// The distance from one baseline to the next.
    package func leading(at typeSize: TypeSize, on platform: Platform = .iOS) -> Double {
        platform == .iOS ? Self.leadings[row][typeSize.index] : Self.macLeadings[row]
    }

    package func weight(on platform: Platform = .iOS) -> FontDescription.Weight {
        switch (self, platform) {
        case (.headline, .iOS): .semibold
        case (.headline, .macOS): .bold
        case (.caption2, .macOS): .medium
        default: .regular
        }
    }

    /// What `@ScaledMetric` and `UIFontMetrics` multiply by.
    package func scaleFactor(at typeSize: TypeSize, on platform: Platform = .iOS) -> Double {
        guard platform == .iOS else { return 1 }
        return Self.metricLeadings[row][typeSize.index] / Self.metricLeadings[row][TypeSize.large.index]
    }

    /// The value of a `@ScaledMetric`, which is rounded to the nearest pixel.
    package func scaled(_ value: Double, at typeSize: TypeSize, scale: Double, on platform: Platform = .iOS) -> Double {
        (value * scaleFactor(at: typeSize, on: platform) * scale).rounded() / scale
    }

    /// What a line gains when the app's language is Arabic.
    func extraHeightInArabic(at typeSize: TypeSize) -> Double { Self.arabicExtras[row][typeSize.index] / 3 }

    /// The weight that `bold()` gives.
    func boldWeight(on platform: Platform) -> FontDescription.Weight {
        switch (self, platform) {
        case (.largeTitle, _), (.title, _), (.title2, _): .bold
        case (.headline, .macOS): .heavy
        case (.caption, .macOS): .medium
        default: .semibold
        }
    }

    private var row: Int { Self.allCases.firstIndex(of: self) ?? 0 }

    private static let macSizes: [Double] = [26, 22, 17, 15, 13, 13, 12, 11, 10, 10, 10]
    private static let macLeadings: [Double] = [32, 26, 22, 20, 16, 16, 15, 14, 13, 13, 13]

    // A row for each style, and a column for each type size.
    private static let sizes: [[Double]] = [
        [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60],
        [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58],
        [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56],
        [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55],
        [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
        [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53],
        [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51],
        [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49],
        [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44],
        [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43],
        [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40],
    ]

    private static let leadings: [[Double]] = [
        [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70],
        [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68],
        [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66],
        [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65],
        [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62],
        [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62],
        [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60],
        [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58],
        [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52],
        [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51],
        [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48],
    ]

    /// In pixels at 3x, from a simulator's log in the MarcoDotIO/Ycode project.
    private static let arabicExtras: [[Double]] = [
        [6, 6, 5, 6, 7, 6, 7, 8, 9, 9, 10, 11],
        [11, 11, 12, 12, 13, 13, 15, 16, 18, 20, 22, 24],
        [5, 5, 5, 6, 7, 6, 7, 9, 10, 11, 12, 14],
        [6, 5, 5, 6, 7, 8, 7, 10, 11, 13, 14, 16],
        [5, 6, 6, 6, 6, 7, 8, 9, 11, 13, 14, 17],
        [5, 6, 6, 6, 6, 7, 8, 9, 11, 13, 15, 17],
        [5, 5, 6, 6, 7, 7, 8, 9, 11, 13, 15, 17],
        [5, 5, 5, 6, 7, 7, 7, 9, 11, 13, 15, 17],
        [6, 6, 6, 6, 7, 8, 8, 10, 11, 13, 15, 17],
        [5, 5, 5, 6, 7, 8, 9, 10, 12, 15, 16, 20],
        [6, 6, 6, 6, 8, 9, 11, 12, 14, 16, 19, 22],
    ]

    private static let metricLeadings: [[Double]] = [
        [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70],
        [31, 32, 33, 34, 36, 38, 41, 46, 51, 57, 61, 68],
        [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66],
        [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65],
        [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 51, 62],
        [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62],
        [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60],
        [16, 18, 19, 20, 22, 24, 26, 31, 36, 43, 50, 58],
        [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52],
        [13, 13, 13, 16, 19, 21, 23, 27, 32, 39, 44, 51],
        [13, 13, 13, 13, 18, 20, 22, 25, 29, 35, 41, 48],
    ]
}
