import ReflowLayout
import ReflowViews

/// A width that scales with a text style. A row has less wherever it has an error, and no less wherever it is fine.
struct RowWidth {
    let points: Int
    let style: TextStyle

    /// `row` is an index in the fault's worst layout. Nil if no such width exists.
    init?(of row: Int, for fault: TracedFinding, in survey: Survey) {
        let worst = fault.tally.worst
        let (visit, coverage) = (survey.visits[worst.trial.visit], survey.coverage)
        let identity = worst.shown.views[row].identity
        func room(in trial: Trial) -> Double? {
            let way = Way(launch: coverage.environment(at: trial.cell, trial.variation), stops: [])
            guard let shown = try? visit.probe(along: way).shown,
                let index = shown.views.firstIndex(where: { $0.identity == identity })
            else { return nil }
            return shown.snapshot.placements[index]?.proposal.width
        }
        let widths = coverage.places.map { $0.size.width - $0.safeArea.horizontal }
        let trials = survey.outcomes.filter {
            $0.key.visit == worst.trial.visit && $0.key.variation == worst.trial.variation
        }
        var bounds: [(size: TypeSize, tooLittle: Double?, enough: Double?)] = []
        for size in coverage.typeSizes {
            let widening = trials.filter { $0.key.cell.typeSize == size }.sorted {
                (widths[$0.key.cell.place], $0.key.cell.place) < (widths[$1.key.cell.place], $1.key.cell.place)
            }
            let own = widening.map {
                (trial: $0.key, symptoms: $0.value.symptoms.filter { fault.keys.contains($0.key) })
            }
            let broken = own.last { $0.symptoms.contains { $0.excuse == nil } }
            let fine = own.first { $0.symptoms.isEmpty }
            bounds.append((size, broken.flatMap { room(in: $0.trial) }, fine.flatMap { room(in: $0.trial) }))
        }
        for style in [.body] + TextStyle.allCases {
            let least = bounds.compactMap { bound in bound.tooLittle.map { $0 / style.scaleFactor(at: bound.size) } }
                .max()
            let most = bounds.compactMap { bound in bound.enough.map { $0 / style.scaleFactor(at: bound.size) } }.min()
            guard let least, least.isFinite else { return nil }
            let rounded = [10.0, 5, 1].map { (((least + 0.2) / $0).rounded(.down) + 1) * $0 }
            guard let points = rounded.first(where: { $0 <= (most ?? .infinity) - 0.2 }) else { continue }
            (self.points, self.style) = (Int(points), style)
            return
        }
        return nil
    }
}
