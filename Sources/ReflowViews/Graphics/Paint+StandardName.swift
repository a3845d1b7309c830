extension Paint {
    private static let standardNames: [String] = [
        "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "gray",
        "black", "white",
    ]

    /// The name of the standard colour that looks like this one in light mode.
    package var standardName: String? {
        Self.standardNames.first { name in
            Self.named[name].map { [$0.red, $0.green, $0.blue, $0.opacity] } == [red, green, blue, opacity]
        }
    }
}
