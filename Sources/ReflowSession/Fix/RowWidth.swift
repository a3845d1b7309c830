import ReflowLayout
import ReflowViews

/// A width that scales with a text style. A row has less wherever it has a fault, and no less wherever it has none.
struct RowWidth {
    /// The room that a row has in the widest place with the fault, and in the narrowest without.
    private struct Bounds {
        let typeSize: TypeSize
        var tooLittle: Double?
        var enough: Double?
    }

    let points: Int
    let style: TextStyle

    /// The least and the greatest such width, if there is one. `isFaulty` looks at one layout of the row's screen.
    static func all(
        ofRow identity: Identity, from start: Probe, in coverage: Coverage, _ variation: Coverage.Variation,
        isFaulty: (NamedSnapshot) -> Bool
    ) -> [RowWidth] {
        let widths = coverage.places.map { $0.size.width - $0.safeArea.horizontal }
        let widening = widths.indices.sorted { (widths[$0], $0) < (widths[$1], $1) }
        let bounds = coverage.typeSizes.map { size in
            var (bounds, open) = (Bounds(typeSize: size), widening[...])
            while !open.isEmpty {
                let middle = open.startIndex + open.count / 2
                var probe = start
                let cell = Coverage.Cell(place: open[middle], typeSize: size)
                guard let shown = try? probe.move(to: coverage.environment(at: cell, variation)) else { break }
                let row = shown.views.firstIndex { $0.identity == identity }
                let room = row.flatMap { shown.snapshot.placements[$0]?.proposal.width }
                if isFaulty(shown) {
                    (bounds.tooLittle, open) = (room, open[(middle + 1)...])
                } else {
                    (bounds.enough, open) = (room ?? bounds.enough, open[..<middle])
                }
            }
            return bounds
        }
        return ([.body] + TextStyle.allCases).lazy.map { between(bounds, scalingWith: $0) }.first { !$0.isEmpty } ?? []
    }

    /// As round as can be, and clear of both bounds by more than a pixel's rounding.
    private static func between(_ bounds: [Bounds], scalingWith style: TextStyle) -> [RowWidth] {
        func unscaled(_ length: (Bounds) -> Double?) -> [Double] {
            bounds.compactMap { bound in length(bound).map { $0 / style.scaleFactor(at: bound.typeSize) } }
        }
        guard let least = unscaled(\.tooLittle).max(), let most = unscaled(\.enough).min(), most.isFinite, least < most
        else { return [] }
        for step in [10.0, 5, 1] {
            let (low, high) = (((least + 0.2) / step).rounded(.up) * step, ((most - 0.2) / step).rounded(.down) * step)
            if low <= high { return [low, high].distinct.map { RowWidth(points: Int($0), style: style) } }
        }
        return []
    }
}
