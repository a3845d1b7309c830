import ReflowLayout
import ReflowViews

/// The difference between two snapshots.
package struct Change: Sendable {
    /// One view's frame on both sides. An inserted view has no earlier side, and a removed one no later.
    package struct Delta: Sendable {
        package var before: Int?
        package var after: Int?
        package var from: Rect?
        package var to: Rect?
    }

    /// Nil when a view is first shown.
    package let before: NamedSnapshot?
    package let after: NamedSnapshot
    package let events: [Event]
    let matching: Matching

    init(from before: NamedSnapshot?, to after: NamedSnapshot) {
        self.before = before
        self.after = after
        matching = Matching(from: before, to: after)
        events = EventFinder.events(from: before, to: after, matching: matching)
    }

    /// Every view whose frame differs, matched by identity, with nothing folded.
    package var deltas: [Delta] {
        var deltas: [Delta] = matching.removed.map { Delta(before: $0, from: before?.frame(of: $0)) }
        for index in after.views.indices where after.isShown(index) && hasMoved(index) {
            let earlier: Int? = matching.isKept[index] ? matching.counterparts[index] : nil
            let from: Rect? = earlier.flatMap { before?.frame(of: $0) }
            deltas.append(Delta(before: earlier, after: index, from: from, to: after.frame(of: index)))
        }
        return deltas
    }

    package var isEmpty: Bool {
        events.isEmpty && matching.removed.isEmpty
            && !after.views.indices.contains {
                after.isShown($0) && (hasMoved($0) || hasNewText($0) || hasNewContentSize($0))
            }
    }

    /// The views of `after` that a report names.
    package var highlights: [Int] { before == nil ? [] : Digest(self).rows.compactMap(\.after) }

    /// The earlier view that this one is or replaced.
    package func counterpart(of index: Int) -> Int? { matching.counterparts[index] }

    package func name(of delta: Delta) -> String {
        delta.after.map(after.name) ?? delta.before.flatMap { before?.name(of: $0) } ?? ""
    }

    package func isEstimated(_ delta: Delta) -> Bool {
        delta.after.map(after.isEstimated) ?? delta.before.flatMap { before?.isEstimated($0) } ?? false
    }

    func hasNewText(_ index: Int) -> Bool {
        guard let before, before.snapshot.outline !== after.snapshot.outline, let earlier = counterpart(of: index)
        else {
            return false
        }
        return before.views[earlier].text != after.views[index].text
    }

    /// Whether a text or image changed size within its modifiers, which a fixed frame hides from the deltas.
    func hasNewContentSize(_ index: Int) -> Bool {
        let role: ViewRecord.Role = after.views[index].role
        guard role == .text || role == .image, let before, let earlier = counterpart(of: index) else { return false }
        let (old, new): (Rect, Rect) = (before.innerFrame(of: earlier), after.innerFrame(of: index))
        return max(abs(old.width - new.width), abs(old.height - new.height)) >= tolerance
    }

    /// The smallest difference worth telling. Another scale rounds every text a little differently.
    var tolerance: Double { before?.environment.traits.scale == after.environment.traits.scale ? 0.05 : 0.75 }

    /// The first view that is drawn elsewhere within a frame that stayed, and how far.
    var firstShift: (index: Int, distance: Point)? {
        guard let before else { return nil }
        for index in after.shownIndices {
            guard let earlier = counterpart(of: index),
                after.views[index].modifiers.contains(where: { $0.name == "offset" })
            else { continue }
            let (old, new) = (before.innerFrame(of: earlier), after.innerFrame(of: index))
            if !old.isClose(to: new) { return (index, Point(x: new.x - old.x, y: new.y - old.y)) }
        }
        return nil
    }

    private func hasMoved(_ index: Int) -> Bool {
        guard matching.isKept[index], let earlier = counterpart(of: index), let before else { return true }
        return !before.frame(of: earlier).isClose(to: after.frame(of: index))
    }
}

extension Rect {
    /// Equal but for rounding error.
    func isClose(to other: Rect) -> Bool {
        max(abs(x - other.x), abs(y - other.y), abs(width - other.width), abs(height - other.height)) < 0.0005
    }
}
