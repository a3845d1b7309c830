/// The built-in lessons, in order. Scripts name them by number, so a new one goes last.
package enum Course {
    package static let lessons: [Lesson] = [
        .proposals, .frames, .stacks, .fits, .identity, .dynamicType, .sizeClasses, .grids, .geometry, .safeAreas,
        .customLayout, .windows, .order, .alignment, .spacer, .scrolling, .audit,
    ]

    /// By its name, or by its number from 1.
    static func lesson(named name: String) -> Lesson? {
        lessons.enumerated().first { $1.name == name.lowercased() || $0 + 1 == Int(name) }?.element
    }
}
