/// What the source said about animating the state changes that led to a snapshot.
package struct Transaction: Sendable, Equatable {
    /// From `withAnimation`.
    package var animation: Animation?
    package var disablesAnimations: Bool = false

    package init() {}
}
