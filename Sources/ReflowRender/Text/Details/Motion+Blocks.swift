import ReflowLayout
import ReflowSession
import ReflowViews

extension Motion {
    private static let bars: [Character] = Array("▁▂▃▄▅▆▇█")

    var blocks: [Block] {
        guard let animation else { return [.paragraph("It does not animate: \(stillness?.rawValue ?? "").")] }
        let seconds: String = duration.wording(decimals: 2)
        return [
            .paragraph("\("." + animation.name, .code) settles in \(seconds) s  \(sparkline, .accent)"),
            .table(samples, indent: 2),
        ]
    }

    private var sparkline: String {
        let shares: [Double] = sampleTimes(count: 24).map(progress)
        let peak: Double = max(1, shares.max() ?? 1)
        return String(shares.map { Self.bars[Int(min(1, max(0, $0 / peak)) * 7 + 0.5)] })
    }

    /// A row for each of a few moments, and a column for each of two views that move.
    private var samples: [[Markup]] {
        let times: [Double] = sampleTimes(count: 7)
        let moments: [[Sprite]] = times.map { sprites(at: $0).filter { !$0.isLeaving } }
        let moving: [Int] = change.highlights.filter { index in
            let path: [Sprite] = moments.compactMap { $0.first { $0.index == index } }
            return path.contains { $0.frame != path[0].frame || $0.opacity != path[0].opacity }
        }
        // The first is mostly the container, whose children say more.
        let watched: [Int] = Array(moving.prefix(3).suffix(2))
        var rows: [[Markup]] = [["", ""] + watched.map { Markup(change.after.name(of: $0).shortened(to: 28), .name) }]
        for (time, sprites) in zip(times, moments) {
            let clock = Markup(time.wording(decimals: 2) + " s", .faint)
            let cells: [Markup] = watched.compactMap { index in sprites.first { $0.index == index } }.map(Self.cell)
            rows.append([clock, Markup((progress(at: time) * 100).wording(decimals: 0) + "%")] + cells)
        }
        return rows
    }

    private static func cell(for sprite: Sprite) -> Markup {
        let place: String = "at \(sprite.frame.x.wording(decimals: 0)), \(sprite.frame.y.wording(decimals: 0))"
        let fade: String = sprite.opacity < 1 ? " \((sprite.opacity * 100).wording(decimals: 0))% in" : ""
        return "\(sprite.frame.size.wording) \(place + fade, .faint)"
    }
}
