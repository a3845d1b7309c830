/// An `.animation(_:value:)`: it applies to the view's subtree when `trigger` differs between two snapshots.
package struct AnimationRule: Sendable, Equatable {
    /// Nil turns animation off.
    package var animation: Animation?
    /// A hash of the watched value; nil when any change animates.
    package var trigger: UInt64?
}
