import ReflowLayout
import ReflowViews

/// The trials of one screen, in batches that one core runs from start to end.
///
/// Two proofs spare layouts. If nothing in a batch read the type size, the other sizes give the same. And if the source
/// kept nothing of an earlier environment, a launch gives what a resize did.
struct ScreenSurvey: Sendable {
    struct Batch: Sendable {
        var tallies: Tallies = Tallies()
        var outcomes: [Trial: TrialResult] = [:]
        var failures: [Survey.Failure] = []
        var doubts: [String] = []
        var layoutCount: Int = 0
        var remembersEnvironment: Bool = false
    }

    /// Places that are tried one after another, at each of some type sizes.
    private struct Job: Sendable {
        let variation: Coverage.Variation
        let places: [Int]
        let typeSizes: [TypeSize]
        /// Where the app starts; nil to go on from the screen on show.
        let launch: Environment?
    }

    private typealias Home = (probe: Probe, launch: Environment?)

    private static let batchSize: Int = 24

    private let visit: Visit
    private let number: Int
    private let coverage: Coverage
    private let context: AppContext
    private let skipsByProof: Bool
    private let watcher: Survey.Watcher?
    private let start: Probe

    init(
        _ visit: Visit, number: Int, _ coverage: Coverage, context: AppContext, skipsByProof: Bool,
        watcher: Survey.Watcher?
    ) throws(CommandError) {
        self.visit = visit
        self.number = number
        self.coverage = coverage
        self.context = context
        self.skipsByProof = skipsByProof
        self.watcher = watcher
        start = try Probe(visit.session)
    }

    func batches(progress: (@Sendable (Int, Int) -> Void)?) throws(CommandError) -> [Batch] {
        func run(remembering: Bool) throws(CommandError) -> [Batch] {
            let jobs = jobs(remembering: remembering)
            return try Workers(progress: progress).map(jobs.count) { job throws(CommandError) in
                try examine(jobs[job])
            }
        }
        guard !start.stage.remembersEnvironment else { return try run(remembering: true) }
        let batches = try run(remembering: false)
        return batches.contains(where: \.remembersEnvironment) ? try run(remembering: true) : batches
    }

    private func jobs(remembering: Bool) -> [Job] {
        let hasField = start.shown.views.indices.contains { start.shown.views[$0].isField && start.shown.isVisible($0) }
        let launches: [Coverage.Variation] = remembering || !skipsByProof ? [.launch] : []
        return ([.plain] + launches + coverage.variations(hasField: hasField)).flatMap { variation in
            let (places, typeSizes) = coverage.extent(of: variation, viewCount: start.shown.views.count)
            let groups = remembering ? places.grouped { coverage.places[$0].device?.name } : neighbours(among: places)
            return groups.map { group in
                var first = coverage.environment(at: Coverage.Cell(place: group[0], typeSize: .large), variation)
                first.showsKeyboard = visit.session.environment.showsKeyboard
                let launch = remembering ? upright(first) : launchForOtherIdiom(first)
                return Job(variation: variation, places: group, typeSizes: typeSizes, launch: launch)
            }
        }
    }

    /// Places with the same traits run the same source, so they share a batch.
    private func neighbours(among places: [Int]) -> [[Int]] {
        let families = places.grouped { (index: Int) -> String in
            let place = coverage.places[index]
            return
                "\(place.horizontalSizeClass) \(place.verticalSizeClass) \(place.traits.scale) \(place.window.traits.idiom)"
        }
        return families.flatMap { family in
            let byWidth = family.grouped { coverage.places[$0].size.width }.flatMap { $0 }
            return stride(from: 0, to: byWidth.count, by: Self.batchSize).map {
                Array(byWidth[$0...].prefix(Self.batchSize))
            }
        }
    }

    /// No window moves from one device to another, so what a source remembers has to come from the device itself.
    private func upright(_ place: Environment) -> Environment {
        var home = place
        home.use(place.device)
        home.traits.typeSize = visit.session.environment.traits.typeSize
        return home
    }

    /// A phone never becomes an iPad, so state is not carried from one to the other.
    private func launchForOtherIdiom(_ place: Environment) -> Environment? {
        var home = visit.session.environment
        guard place.window.traits.idiom != home.window.traits.idiom else { return nil }
        let size = home.size
        home.use(place.device)
        if place.device?.isPad == true { home.size = size }
        return home
    }

    /// A route can lead nowhere in a narrow window, or on another device at all.
    private func home(for job: Job) throws(CommandError) -> Home {
        guard let wanted = job.launch, job.variation != .launch else { return (start, nil) }
        for environment in [wanted, upright(wanted)] {
            do {
                return (try visit.launch(in: environment), environment)
            } catch {
                if error.kind == .interrupted { throw error }
            }
        }
        return (start, nil)
    }

    private func examine(_ job: Job) throws(CommandError) -> Batch {
        var batch = Batch()
        let home = try home(for: job)
        for size in job.typeSizes {
            let reads = TraitReads()
            try examine(job, at: size, from: home, reads: reads, into: &batch)
            // Small type excuses a small target, so only a size that does not can stand for the others.
            guard skipsByProof, size == job.typeSizes[0], size >= .large, job.variation != .launch,
                !reads.hasTypeSize, batch.failures.isEmpty
            else { continue }
            let others = Array(job.typeSizes.dropFirst())
            for index in batch.tallies.all.indices { batch.tallies.all[index].repeatTrials(at: others) }
            for (trial, outcome) in batch.outcomes {
                for other in others { batch.outcomes[trial.at(other)] = outcome }
            }
            break
        }
        batch.doubts = batch.doubts.distinct
        return batch
    }

    private func examine(
        _ job: Job, at size: TypeSize, from home: Home, reads: TraitReads,
        into batch: inout Batch
    ) throws(CommandError) {
        var probe = home.probe
        var stops: [Environment] = []
        var warned: Outline?
        for place in job.places {
            let trial = Trial(
                visit: number, variation: job.variation, cell: Coverage.Cell(place: place, typeSize: size))
            let environment = coverage.environment(at: trial.cell, job.variation)
            stops = stops.suffix(1) + [environment]
            let way =
                job.variation == .launch ? Way(launch: environment, stops: []) : Way(launch: home.launch, stops: stops)
            do {
                if job.variation == .launch {
                    probe = try visit.launch(in: environment)
                } else {
                    try probe.move(to: environment, noting: reads)
                }
            } catch {
                guard error.kind != .interrupted else { throw error }
                (probe, stops) = (home.probe, [])
                // A route can lead nowhere in another environment, which is no fault of the source.
                if error.kind == .source { batch.failures.append(Survey.Failure(error: error, trial: trial, way: way)) }
                continue
            }
            let shown = probe.shown
            batch.layoutCount += 1
            batch.remembersEnvironment = batch.remembersEnvironment || probe.stage.remembersEnvironment
            let symptoms = symptoms(in: shown, job.variation, after: home.probe.shown)
            for symptom in symptoms {
                batch.tallies.add(Tally(Tally.Case(symptom: symptom, shown: shown, trial: trial, way: way)))
            }
            let outcome = TrialResult(symptoms, in: shown)
            batch.outcomes[trial] = outcome
            try watcher?(trial, outcome)
            guard warned !== shown.snapshot.outline else { continue }
            warned = shown.snapshot.outline
            batch.doubts += shown.snapshot.warnings.filter { $0.isReliedOn && $0.kind.castsDoubt }.map {
                "\($0.location.wording) \($0.message)"
            }
        }
    }

    private func symptoms(in shown: NamedSnapshot, _ variation: Coverage.Variation, after home: NamedSnapshot)
        -> [Symptom]
    {
        let isResize = variation == .plain && shown.snapshot.window.traits.idiom == home.snapshot.window.traits.idiom
        let lost = isResize ? StateRule.symptoms(in: shown, after: home) : []
        return context.excusing(shown.symptoms + lost, in: shown).filter(variation.counts)
    }
}

extension Coverage.Variation {
    /// While someone types, the rest of a screen may well be cramped.
    func counts(_ symptom: Symptom) -> Bool { self != .keyboard || (symptom.kind == .covered && symptom.other == nil) }
}

extension Warning.Kind {
    /// Whether frames may be wrong because of it.
    fileprivate var castsDoubt: Bool {
        switch self {
        case .invalidValue, .skippedFile: false
        default: true
        }
    }
}
