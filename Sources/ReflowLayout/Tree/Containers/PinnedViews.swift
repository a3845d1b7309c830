/// The parts of sections that stay in sight while a lazy container scrolls.
package struct PinnedViews: OptionSet, Hashable, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    package static var sectionHeaders: PinnedViews { PinnedViews(rawValue: 1) }
    package static var sectionFooters: PinnedViews { PinnedViews(rawValue: 2) }
}
