import ReflowViews

extension Survey {
    /// What the extremes have against an edit. They take a small share of a survey's time, and refuse most that fail.
    func objectionAtExtremes(to edited: Project, by check: ProofCheck, in context: AppContext)
        -> Objection?
    {
        let trials = extremes
        return Workers.first(among: trials.count) { index in
            let (trial, visit) = (trials[index], visits[trials[index].visit])
            let environment = coverage.environment(at: trial.cell, trial.variation)
            // A route can lead nowhere after a launch, and only the survey knows whether it did before.
            guard let shown = try? visit.launch(in: environment, of: edited).shown else { return nil }
            let result = TrialResult(context.excusing(shown.symptoms, in: shown), in: shown, under: trial.variation)
            let objection = check.objection(to: result, in: trial)
            guard case .moves = objection else { return objection }
            // The survey may have resized into it, and a launch can differ from that with no edit at all.
            let unedited = try? visit.launch(in: environment).shown
            return unedited.map { TrialResult([], in: $0).layout } == outcomes[trial]?.layout ? objection : nil
        }
    }

    /// The few trials in which an edit is likeliest to fail: each screen and variation where room is scarcest and
    /// amplest, at the key type sizes. A launch reaches each of them.
    private var extremes: [Trial] {
        let places = coverage.places
        let groups = outcomes.keys.filter { coverage.isKey($0.cell.typeSize) }.grouped { $0.visit }
        return groups.sorted { $0[0].visit < $1[0].visit }.flatMap { (trials: [Trial]) -> [Trial] in
            let variations = trials.grouped(by: \.variation)
            let hasLaunches = variations.contains { $0[0].variation == .launch }
            return variations.filter { $0[0].variation != .plain || !hasLaunches }
                .sorted { "\($0[0].variation)" < "\($1[0].variation)" }
                .flatMap { (alike: [Trial]) -> [Trial] in
                    let tried = alike.map(\.cell.place).distinct.sorted()
                    let ends = [
                        tried.min { places[$0].size.width < places[$1].size.width },
                        tried.min { places[$0].size.height < places[$1].size.height },
                        tried.max { places[$0].size.width < places[$1].size.width },
                    ]
                    return alike.filter { ends.contains($0.cell.place) }
                        .sorted { ($1.cell.typeSize, $0.cell.place) < ($0.cell.typeSize, $1.cell.place) }
                }
        }
    }
}
