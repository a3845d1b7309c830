import ReflowInterpreter

/// What makes an element a modifier that reports can name. See `ModifierRecord` for the fields.
final class ModifierMark: Sendable {
    let name: String
    let position: SourcePosition
    let id: String?
    let appearance: Appearance?
    let clip: ShapeOutline?
    let coat: Coat?
    let animation: AnimationRule?
    let matchedGeometry: UInt64?
    /// Whether the element inside it is its node, which calls back into source.
    let isHooked: Bool

    init(
        _ site: Site, id: String? = nil, appearance: Appearance? = nil, clip: ShapeOutline? = nil, coat: Coat? = nil,
        animation: AnimationRule? = nil,
        matchedGeometry: UInt64? = nil, isHooked: Bool = false
    ) {
        name = site.name.text
        position = site.position
        self.id = id
        self.appearance = appearance
        self.clip = clip
        self.coat = coat ?? appearance.map { .behind($0) } ?? clip.map { .clip($0) }
        self.animation = animation
        self.matchedGeometry = matchedGeometry
        self.isHooked = isHooked
    }
}

/// An `.animation(_:value:)`: it applies to the view's subtree when `trigger` differs between two snapshots.
package struct AnimationRule: Sendable, Equatable {
    /// Nil turns animation off.
    package var animation: Animation?
    /// A hash of the watched value; nil when any change animates.
    package var trigger: UInt64?
}
