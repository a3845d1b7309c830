import ReflowInterpreter
import ReflowViews

/// Tries edits in memory against one view's survey.
struct Prover {
    /// Each full trial of an edit costs as much as an audit, unless it fails early.
    private static let surveyLimit: Int = 8
    private static let candidateLimit: Int = 48

    private let survey: Survey
    private let project: Project
    private let context: AppContext

    init(_ survey: Survey, project: Project, context: AppContext) {
        self.survey = survey
        self.project = project
        self.context = context
    }

    /// The smallest edit that is proven here and that `accepts` agrees to, with the source and the survey after it.
    func fix(
        for fault: TracedFinding,
        accepts: (SourceEdit, Project) throws(CommandError) -> Bool = { _, _ in true }
    ) throws(CommandError) -> (fix: Fix, project: Project, survey: Survey)? {
        let (tally, finding) = (fault.tally, fault.finding)
        var surveys = 0
        // Where one edit failed, the next is likely to fail too.
        var tests = [(trial: tally.worst.trial, way: tally.worst.way)]
        let isWidget = survey.visits[0].session.root?.isWidget == true
        for candidate in Candidates(for: tally.worst, in: project, isWidget: isWidget).all.prefix(Self.candidateLimit) {
            guard surveys < Self.surveyLimit else { break }
            try checkInterruption()
            guard let edited = try? project.applying(candidate.edit),
                edited.warnings.count <= project.warnings.count
            else { continue }
            let check = ProofCheck(candidate.edit, targets: fault.keys, before: survey, project: project)
            guard tally.key.kind == .stateReset || passes(tests, in: edited, check) else { continue }
            surveys += 1
            guard let after = try survey(of: edited, check) else {
                if let trial = check.objection {
                    let environment = survey.coverage.environment(at: trial.cell, trial.variation)
                    tests.append((trial, Way(launch: environment, stops: [])))
                }
                continue
            }
            guard try accepts(candidate.edit, edited) else { continue }
            let fix = Fix(
                finding: finding, edit: candidate.edit, remedies: candidate.remedies,
                environmentCount: survey.coverage.count)
            return (fix, edited, after)
        }
        try checkInterruption()
        return nil
    }

    /// The survey after an edit; nil unless the targets are gone, nothing new is wrong and what was fine is as it was.
    func survey(after edit: SourceEdit, giving edited: Project, targets: Set<Symptom.Key>) throws(CommandError)
        -> Survey?
    {
        try survey(of: edited, ProofCheck(edit, targets: targets, before: survey, project: project))
    }

    private func survey(of edited: Project, _ check: ProofCheck) throws(CommandError) -> Survey? {
        do {
            let visits = try survey.visits.map { try $0.restarted(in: edited) }
            let watcher: Survey.Watcher = { trial, outcome throws(CommandError) in
                if !check.allows(outcome, in: trial) { throw CommandError("the edit fails", kind: .expectation) }
            }
            let after = try Survey(visits, survey.coverage, context: context, watcher: watcher)
            return check.allows(after) ? after : nil
        } catch {
            try checkInterruption()
            return nil
        }
    }

    private func passes(_ tests: [(trial: Trial, way: Way)], in edited: Project, _ check: ProofCheck) -> Bool {
        tests.allSatisfy { trial, way in
            guard let shown = try? survey.visits[trial.visit].probe(along: way, in: edited).shown else { return false }
            let symptoms = context.excusing(shown.symptoms, in: shown).filter(trial.variation.counts)
            return check.allows(TrialResult(symptoms, in: shown), in: trial)
        }
    }

    private func checkInterruption() throws(CommandError) {
        if survey.visits[0].session.configuration.interruption.isRequested { throw .interrupted }
    }
}
