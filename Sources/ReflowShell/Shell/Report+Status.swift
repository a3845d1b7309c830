import ReflowSession

/// The worse of two outcomes is the greater.
extension Report.Status: Comparable {
    package static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
}
