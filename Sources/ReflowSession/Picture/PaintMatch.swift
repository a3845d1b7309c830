import ReflowLayout

/// Compares what two layouts paint. It knows nothing of their views, so it does not care how the code is written.
package struct PaintMatch {
    /// Each asks for all that the ones before it do.
    package enum Aspect: String, CaseIterable {
        /// The same colours, images and texts, each text in the same size and cut or whole alike.
        case paint
        /// Each above, beside or inside the same others.
        case order
        case sizes
        case frames
    }

    private typealias AreaPair = (actual: PaintedArea, goal: PaintedArea)

    /// Text is rounded to pixels, so areas that touch may overlap by a little.
    private static let slack: Double = 0.75
    /// Order compares each area with each other one.
    private static let orderLimit: Int = 300

    private let aspect: Aspect
    private let tolerance: Double

    package init(_ aspect: Aspect, within tolerance: Double) {
        self.aspect = aspect
        self.tolerance = tolerance
    }

    /// The first difference in words, or nil where there is none.
    package func difference(of shown: NamedSnapshot?, from goal: NamedSnapshot?) -> String? {
        let (actual, wanted) = (shown.map(PaintedArea.all) ?? [], goal.map(PaintedArea.all) ?? [])
        if let difference = Self.differenceInLooks(of: actual, from: wanted) { return difference }
        let pairs = Self.pairs(actual, wanted)
        if let difference = pairs.lazy.compactMap(Self.differenceInText).first { return difference }
        guard aspect != .paint else { return nil }
        if aspect != .order, let difference = pairs.lazy.compactMap(differenceInSize).first { return difference }
        if let difference = Self.differenceInOrder(pairs.prefix(Self.orderLimit)) { return difference }
        return aspect == .frames ? pairs.lazy.compactMap(differenceInPlace).first : nil
    }

    private static func differenceInLooks(of actual: [PaintedArea], from goal: [PaintedArea]) -> String? {
        let counts = [actual, goal].map { Dictionary(grouping: $0, by: \.look).mapValues(\.count) }
        let extra = actual.first { counts[1][$0.look] == nil }
        if let missing = goal.first(where: { counts[0][$0.look] == nil }) {
            return "\(missing.name) is nowhere to be seen"
                + (extra.map { ", and \($0.name) is not in the goal." } ?? ".")
        }
        if let extra { return "\(extra.name) is not in the goal." }
        guard let uneven = goal.first(where: { counts[0][$0.look] != counts[1][$0.look] }) else { return nil }
        let (seen, wanted) = (counts[0][uneven.look] ?? 0, counts[1][uneven.look] ?? 0)
        return "\(uneven.name) can be seen \(seen.counting("time")), and in the goal \(wanted.counting("time"))."
    }

    /// Areas that look alike are paired in reading order.
    private static func pairs(_ actual: [PaintedArea], _ goal: [PaintedArea]) -> [AreaPair] {
        func read(_ areas: [PaintedArea]) -> [PaintedArea] {
            areas.sorted { ($0.frame.y.rounded(), $0.frame.x) < ($1.frame.y.rounded(), $1.frame.x) }
        }
        var waiting = Dictionary(grouping: read(actual).reversed(), by: \.look)
        return read(goal).compactMap { area in waiting[area.look]?.popLast().map { ($0, area) } }
    }

    private static func differenceInText(_ pair: AreaPair) -> String? {
        let (actual, goal) = pair
        if abs(actual.fontSize - goal.fontSize) > slack {
            return
                "\(goal.name) is in type of \(actual.fontSize.points) points, and in the goal of \(goal.fontSize.points)."
        }
        guard actual.isTruncated != goal.isTruncated else { return nil }
        return "\(goal.name) is \(actual.isTruncated ? "cut, and in the goal whole" : "whole, and in the goal cut")."
    }

    private func differenceInSize(_ pair: AreaPair) -> String? {
        let (actual, goal) = (pair.actual.frame, pair.goal.frame)
        guard max(abs(actual.width - goal.width), abs(actual.height - goal.height)) > tolerance else { return nil }
        return "\(pair.goal.name) is \(actual.size.wording), and in the goal \(goal.size.wording)."
    }

    private func differenceInPlace(_ pair: AreaPair) -> String? {
        let (actual, goal) = (pair.actual.frame, pair.goal.frame)
        guard max(abs(actual.x - goal.x), abs(actual.y - goal.y)) > tolerance else { return nil }
        return
            "\(pair.goal.name) is at \(actual.x.points), \(actual.y.points), and in the goal at \(goal.x.points), \(goal.y.points)."
    }

    private static func differenceInOrder(_ pairs: ArraySlice<AreaPair>) -> String? {
        for first in pairs.indices {
            for second in pairs.indices where second != first {
                let (one, other) = (pairs[first], pairs[second])
                guard let wanted = position(of: one.goal.frame, to: other.goal.frame),
                    position(of: one.actual.frame, to: other.actual.frame) != wanted
                else { continue }
                guard one.goal.look != other.goal.look else {
                    let noun = one.goal.name.dropFirst(one.goal.name.hasPrefix("the ") ? 4 : 0)
                    return "\(noun) \(first + 1) is not \(wanted) number \(second + 1), as it is in the goal."
                }
                return "\(one.goal.name) is not \(wanted) \(other.goal.name), as it is in the goal."
            }
        }
        return nil
    }

    /// Nil where only the other's position to this one says anything.
    private static func position(of one: Rect, to other: Rect) -> String? {
        if one.maxY <= other.minY + slack { return "above" }
        if other.maxY <= one.minY + slack { return nil }
        if one.maxX <= other.minX + slack { return "left of" }
        let sticksOut = max(other.minX - one.minX, other.minY - one.minY, one.maxX - other.maxX, one.maxY - other.maxY)
        return sticksOut <= slack ? "inside" : nil
    }
}
