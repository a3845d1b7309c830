/// State that one of the source's actions wrote after a layout.
package struct FeedbackWrite: Sendable {
    package var view: Int
    /// Such as `onGeometryChange`.
    package var modifier: String
    package var location: Location
    package var changes: [StateChange]
}

/// One write to a named piece of state.
package struct StateChange: Sendable, Equatable {
    package var name: String
    package var from: String
    package var to: String
}
