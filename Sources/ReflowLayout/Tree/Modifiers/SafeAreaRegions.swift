/// The things that can cover part of a window.
package struct SafeAreaRegions: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// The device's own insets, bars and `safeAreaInset`.
    package static var container: SafeAreaRegions { SafeAreaRegions(rawValue: 1) }
    package static var keyboard: SafeAreaRegions { SafeAreaRegions(rawValue: 2) }
    package static var all: SafeAreaRegions { SafeAreaRegions(rawValue: 3) }
}
