import ReflowLayout
import ReflowViews

extension Session {
    /// A window with `windowResizability` cannot be smaller, or larger, than its content allows.
    mutating func keepWithinLimits(from earlier: Environment, _ report: inout Report) throws {
        guard root != nil, environment.size != earlier.size, environment.split == nil else { return }
        let wanted: Size = environment.size
        if let limits = try windowLimits() {
            for axis in Axis.allCases {
                state.environment.size[axis] = max(limits.minimum[axis], min(wanted[axis], limits.maximum[axis]))
            }
            if environment.size != wanted {
                let size: String = environment.size.wording
                report.say(
                    "The window stops at \(size, .strong): \("windowResizability", .code) holds it to its content.")
            }
        }
        guard let anchor = state.stage.scene.resizeAnchor, environment.size != earlier.size else { return }
        let shift: Point = anchor.point(in: earlier.size) - anchor.point(in: environment.size)
        let corner: String = anchor.wording
        let move: String =
            shift == .zero ? "" : ", so its origin moves \(shift.x.signedPoints), \(shift.y.signedPoints)"
        report.say("The window's \(corner) stays put\(move).")
        report.data.append(
            ("windowMove", .record(["x": .number(shift.x), "y": .number(shift.y), "anchor": .text(corner)])))
    }

    func windowLimits() throws -> (minimum: Size, maximum: Size)? {
        let resizability: SceneInfo.Resizability = state.stage.scene.resizability
        guard resizability != .automatic, let content = shown?.views.first else { return nil }
        let range = try SizeRange(of: content.outerNode, on: state.stage)
        let largest: Size = resizability == .contentSize ? range.maximum : Size(width: .infinity, height: .infinity)
        return (range.minimum.outset(by: environment.safeArea), largest.outset(by: environment.safeArea))
    }

}

extension UnitPoint {
    fileprivate var wording: String {
        let words: [String] = [[0: "top", 1: "bottom"][y], [0: "leading", 1: "trailing"][x]].compactMap { $0 }
        if words.isEmpty { return x == 0.5 && y == 0.5 ? "centre" : "point (\(x.literal()), \(y.literal()))" }
        return words.joined(separator: " ") + (words.count == 2 ? " corner" : " edge")
    }
}
