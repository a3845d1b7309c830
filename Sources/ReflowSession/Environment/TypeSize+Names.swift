import ReflowLayout

extension TypeSize {
    private static let shortNames: [String] = [
        "xs", "s", "m", "large", "xl", "xxl", "xxxl", "ax1", "ax2", "ax3", "ax4", "ax5",
    ]
    private static let uiKitNames: [String] = [
        "extraSmall", "small", "medium", "large", "extraLarge", "extraExtraLarge", "extraExtraExtraLarge",
        "accessibilityMedium", "accessibilityLarge", "accessibilityExtraLarge", "accessibilityExtraExtraLarge",
        "accessibilityExtraExtraExtraLarge",
    ]
    /// As in `UICTContentSizeCategoryAccessibilityXL`.
    private static let uiKitRawNames: [String] = [
        "xs", "s", "m", "l", "xl", "xxl", "xxxl", "accessibilityM", "accessibilityL", "accessibilityXL",
        "accessibilityXXL", "accessibilityXXXL",
    ]

    /// As the prompt shows it.
    package var shortName: String { Self.shortNames[index] }

    /// The command that chooses it.
    package var command: String { "type " + shortName }

    static func named(_ word: Word) throws(CommandError) -> TypeSize {
        let swiftUINames: [String] = allCases.map(\.rawValue)
        var typed: String = word.text.folded
        for prefix in ["uicontentsizecategory", "uictcontentsizecategory", "contentsizecategory", "dynamictypesize"]
        where typed.hasPrefix(prefix) {
            typed.removeFirst(prefix.count)
        }
        for names in [shortNames, swiftUINames, uiKitNames, uiKitRawNames] {
            if let step = names.firstIndex(where: { $0.lowercased() == typed }) { return allCases[step] }
        }
        throw word.unknown("type size", among: swiftUINames, otherwise: "Sizes run from xs to xxxl, then ax1 to ax5.")
    }
}
