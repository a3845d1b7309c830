import ReflowSession

/// A script of the built-in course.
package struct Lesson: Sendable {
    package let name: String
    package let text: String

    /// A lesson's first comment.
    package var title: String { text.dropFirst(2).prefix { !$0.isNewline }.trimmed }
}
