import ReflowLayout
import ReflowViews

/// A change, spread over time by the source's own animations.
package struct Motion: Sendable {
    /// One view at one moment.
    package struct Sprite: Sendable {
        /// A leaving view's index is into the earlier snapshot.
        package let isLeaving: Bool
        package let index: Int
        package let frame: Rect
        package let opacity: Double
    }

    /// Why a change does not animate.
    package enum Stillness: String, Sendable {
        case reducedMotion = "Reduce Motion is on"
        case disabled = "the source turns animation off for it, as for a first measurement"
        case noAnimation = "no .animation or withAnimation covers it"
    }

    private struct Track: Sendable {
        let isLeaving: Bool
        let index: Int
        let from: Rect
        let to: Rect
        let fades: Bool
        let animation: Animation?
    }

    package let change: Change
    /// The longest of the animations that play.
    package let animation: Animation?
    package let stillness: Stillness?
    /// In seconds; 0 when the change jumps.
    package let duration: Double
    private let tracks: [Track]

    package init(_ change: Change) {
        self.change = change
        let after: NamedSnapshot = change.after
        let obstacle: Stillness? =
            after.environment.traits.reducesMotion
            ? .reducedMotion : after.snapshot.transaction.disablesAnimations || change.before == nil ? .disabled : nil
        tracks = Self.tracks(
            of: change, animations: obstacle == nil ? Self.animations(in: change) : after.views.map { _ in nil })
        var playing: [Animation] = []
        for track in tracks where track.fades || track.from != track.to {
            if let animation = track.animation, !playing.contains(animation) { playing.append(animation) }
        }
        animation = playing.max { $0.duration < $1.duration }
        duration = animation?.duration ?? 0
        stillness = obstacle ?? (animation == nil ? .noAnimation : nil)
    }

    /// Evenly spaced moments from the start to the end.
    package func sampleTimes(count: Int) -> [Double] {
        duration > 0 ? (0..<count).map { duration * Double($0) / Double(count - 1) } : [0]
    }

    package func progress(at time: Double) -> Double { time >= duration ? 1 : animation?.progress(at: time) ?? 1 }

    package func sprites(at time: Double) -> [Sprite] {
        tracks.compactMap { track in
            let share: Double = time >= duration ? 1 : track.animation?.progress(at: time) ?? 1
            let visible: Double = min(1, max(0, track.isLeaving ? 1 - share : share))
            if track.isLeaving && visible == 0 { return nil }
            func blend(_ path: KeyPath<Rect, Double>) -> Double {
                track.from[keyPath: path] + (track.to[keyPath: path] - track.from[keyPath: path]) * share
            }
            let frame = Rect(
                x: blend(\.x), y: blend(\.y), width: max(0, blend(\.width)), height: max(0, blend(\.height)))
            return Sprite(
                isLeaving: track.isLeaving, index: track.index, frame: frame, opacity: track.fades ? visible : 1)
        }
    }

    package func name(of sprite: Sprite) -> String {
        (sprite.isLeaving ? change.before : change.after)?.name(of: sprite.index) ?? ""
    }

    /// For each later view, the innermost `.animation` whose value changed, or else the transaction's.
    private static func animations(in change: Change) -> [Animation?] {
        let after: NamedSnapshot = change.after
        var animations: [Animation?] = []
        for (index, view) in after.views.enumerated() {
            var animation: Animation? = view.parent.map { animations[$0] } ?? after.snapshot.transaction.animation
            if change.matching.isKept[index], let earlier = change.counterpart(of: index), let before = change.before {
                for (old, new) in zip(
                    before.views[earlier].modifiers.compactMap(\.animation), view.modifiers.compactMap(\.animation))
                where new.trigger == nil || new.trigger != old.trigger {
                    animation = new.animation
                }
            }
            animations.append(animation)
        }
        return animations
    }

    private static func tracks(of change: Change, animations: [Animation?]) -> [Track] {
        let after: NamedSnapshot = change.after
        let before: NamedSnapshot = change.before ?? after
        var later: [Int: Int] = [:]
        for index in after.views.indices where change.matching.isKept[index] {
            if let earlier = change.counterpart(of: index) { later[earlier] = index }
        }
        let inserted: [Int] = after.shownIndices.filter { !change.matching.isKept[$0] }
        let origins: [Int: Rect] = partners(of: inserted, in: after, among: change.matching.removed, in: before)
        let goals: [Int: Rect] = partners(of: change.matching.removed, in: before, among: inserted, in: after)
        let leaving: [Track] = change.matching.removed.map { index in
            let keeper: Int? = before.ancestors(of: index).lazy.compactMap { later[$0] }.first
            let animation: Animation? = keeper.map { animations[$0] } ?? animations.first ?? nil
            let frame: Rect = before.frame(of: index)
            return Track(
                isLeaving: true, index: index, from: frame, to: goals[index] ?? frame, fades: true, animation: animation
            )
        }
        return leaving
            + after.shownIndices.map { index in
                let earlier: Int? = change.matching.isKept[index] ? change.counterpart(of: index) : nil
                let from: Rect = earlier.map(before.frame) ?? origins[index] ?? after.frame(of: index)
                return Track(
                    isLeaving: false, index: index, from: from, to: after.frame(of: index), fades: earlier == nil,
                    animation: animations[index])
            }
    }

    /// The frame on the other side of each view that `matchedGeometryEffect` pairs, and of the views within it.
    private static func partners(
        of indices: [Int], in shown: NamedSnapshot, among others: [Int], in otherSide: NamedSnapshot
    ) -> [Int: Rect] {
        var frames: [UInt64: Rect] = [:]
        for other in others {
            for modifier in otherSide.views[other].modifiers {
                if let key = modifier.matchedGeometry { frames[key] = otherSide.frame(of: other) }
            }
        }
        var partners: [Int: Rect] = [:]
        for index in indices where !frames.isEmpty {
            if let frame = shown.views[index].modifiers.lazy.compactMap({ $0.matchedGeometry.flatMap { frames[$0] } })
                .first
            {
                partners[index] = frame
            } else if let parent = shown.views[index].parent, let frame = partners[parent] {
                let own: Rect = shown.frame(of: parent)
                partners[index] = shown.frame(of: index).offset(
                    by: Point(x: frame.midX - own.midX, y: frame.midY - own.midY))
            }
        }
        return partners
    }
}
