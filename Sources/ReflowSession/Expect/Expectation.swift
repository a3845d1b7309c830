import ReflowFiles
import ReflowLayout
import ReflowViews

/// One thing that `expect` can check.
struct Expectation: Sendable {
    /// Whether it holds, and the fact in words.
    typealias Outcome = (holds: Bool, fact: String)

    let name: String
    let usage: String
    let check: @Sendable (inout Claim) throws(CommandError) -> Outcome

    static let all: [Expectation] = [
        axis, columns, variant, identity, frame, length("width", \.width), length("height", \.height), length("x", \.x),
        length("y", \.y), visibility(true), visibility(false), text, truncation(true), truncation(false), absence,
        baseline, painted,
    ]

    private static let axis: Expectation = Expectation(name: "axis", usage: "axis [VIEW] row|column") {
        claim throws(CommandError) in
        let choices: Parameter = .choice(["row", "column"], aliases: ["horizontal": "row", "vertical": "column"])
        let wanted: Axis = try choices.read(claim.takeLast()).text == "row" ? .horizontal : .vertical
        let shown: NamedSnapshot = claim.shown
        let arranges: (Int) -> Bool = { Form(shown.arrangement(of: $0)) != nil && !shown.views[$0].isImplicit }
        let isChosen: (Int) -> Bool = { index in
            guard arranges(index), let parent = shown.views[index].parent else { return false }
            return shown.views[parent].builtIn == .viewThatFits
                || shown.views[parent].body?.conditions.contains(where: \.isWhole) == true
        }
        let index: Int = try claim.container(
            "stack", tests: [{ arranges($0) && shown.views[$0].builtIn == .anyLayout }, isChosen, arranges])
        let form: Form? = Form(shown.arrangement(of: index))
        let wording: String = form?.tracks == nil ? "a " + (form?.wording ?? "") : "a grid of " + (form?.wording ?? "")
        return (form?.axis == wanted, "\(claim.name(of: index)) is \(form == .layers ? "a ZStack" : wording)")
    }

    private static let columns: Expectation = Expectation(name: "columns", usage: "columns [VIEW] N") {
        claim throws(CommandError) in
        let (test, shown): ((Double) -> Bool, NamedSnapshot) = (try claim.takeTest(), claim.shown)
        let index: Int = try claim.container("grid", tests: [{ Form(shown.arrangement(of: $0))?.tracks != nil }])
        let form: Form? = Form(shown.arrangement(of: index))
        return (test(Double(form?.tracks ?? 0)), "\(claim.name(of: index)) has \(form?.wording ?? "")")
    }

    private static let variant: Expectation = Expectation(name: "variant", usage: "variant [VIEW] N  (1 is the first)")
    { claim throws(CommandError) in
        let (test, shown): ((Double) -> Bool, NamedSnapshot) = (try claim.takeTest(), claim.shown)
        let chosen: (Int) -> Int? = {
            if case .variant(let variant) = shown.arrangement(of: $0) { variant } else { nil }
        }
        let index: Int = try claim.container("ViewThatFits", tests: [{ chosen($0) != nil }])
        let variant: Int = chosen(index) ?? 0
        return (test(Double(variant + 1)), "\(claim.name(of: index)) shows its \(Event.variantName(variant))")
    }

    private static let identity: Expectation = Expectation(
        name: "identity", usage: "identity kept|lost  (in the last change)"
    ) { claim throws(CommandError) in
        let wantsKept: Bool = try Parameter.choice(["kept", "lost"]).read(claim.takeLast()).text == "kept"
        let events: [Event] = claim.session.lastChange?.events ?? []
        if let lost = events.first(where: { !$0.keepsIdentity }) { return (!wantsKept, lost.summary) }
        guard let kept = events.first(where: \.isSwitch) else { return (false, "the last change switched nothing") }
        return (wantsKept, kept.summary)
    }

    private static let frame: Expectation = Expectation(name: "frame", usage: "frame VIEW WxH [at X,Y]") {
        claim throws(CommandError) in
        let wanted = try claim.takeFrame()
        let index: Int = try claim.view()
        let frame: Rect = claim.shown.frame(of: index)
        let holds: Bool = zip(wanted, [frame.width, frame.height, frame.x, frame.y]).allSatisfy(Claim.matches)
        let place: String = wanted.count > 2 ? " at \(frame.x.points),\(frame.y.points)" : ""
        return (holds, "\(claim.shown.name(of: index)) is \(claim.shown.sizeWording(of: index))\(place)")
    }

    private static func length(_ name: String, _ path: any KeyPath<Rect, Double> & Sendable) -> Expectation {
        Expectation(name: name, usage: "\(name) VIEW N") { claim throws(CommandError) in
            let test: (Double) -> Bool = try claim.takeTest()
            let index: Int = try claim.view()
            let value: Double = claim.shown.frame(of: index)[keyPath: path]
            return (test(value), "\(claim.shown.name(of: index)) has \(name) \(value.points)")
        }
    }

    private static let baseline: Expectation = Expectation(name: "baseline", usage: "baseline VIEW Y") {
        claim throws(CommandError) in
        let test = try claim.takeTest()
        let index = try claim.view()
        let value = try claim.baseline(of: index)
        return (test(value), "\(claim.shown.name(of: index)) has its first baseline at y \(value.points)")
    }

    private static func visibility(_ wanted: Bool) -> Expectation {
        let name: String = wanted ? "visible" : "hidden"
        return Expectation(name: name, usage: "\(name) VIEW") { claim throws(CommandError) in
            let shown: NamedSnapshot = claim.shown
            guard let index = shown.view(calledExactly: claim.rest) else {
                return (!wanted, "\(claim.rest) is not on show")
            }
            if shown.views[index].isHidden { return (!wanted, "\(claim.rest) is hidden") }
            guard shown.frame(of: index).intersection(shown.environment.bounds) != nil else {
                return (!wanted, "\(claim.rest) has no part in the window")
            }
            if let cover = shown.opaqueCover(over: index) {
                return (!wanted, "\(claim.rest) lies under \(claim.name(of: cover))")
            }
            return (wanted, "\(claim.rest) is visible")
        }
    }

    private static let text: Expectation = Expectation(name: "text", usage: "text \"STRING\"") {
        claim throws(CommandError) in
        let texts: [String] = claim.shown.texts
        if texts.contains(claim.rest) { return (true, "a text reads “\(claim.rest)”") }
        let closest: String = Suggestion.closest(to: claim.rest, among: texts).map { "; the closest is “\($0)”" } ?? ""
        return (false, "no text reads “\(claim.rest)”" + closest)
    }

    private static let absence: Expectation = Expectation(
        name: "no", usage: "no truncation|overflow|overlap|tapTarget|layoutLoop|brokenWord|covered"
    ) { claim throws(CommandError) in
        let kinds: [String] = Finding.Kind.allCases.filter { $0 != .stateReset && $0 != .unusedVariant }.map(\.rawValue)
        let kind: String = try Parameter.choice(kinds, aliases: ["loop": "layoutLoop"]).read(claim.takeLast()).text
        if let extra = claim.words.first { throw extra.error("one kind at a time. Usage: expect \(claim.usage)") }
        guard let symptom = Finding.Kind(rawValue: kind).flatMap(claim.shown.symptom(of:)) else {
            return (true, "no \(kind)")
        }
        return (false, claim.name(of: symptom.index) + " " + claim.shown.message(for: symptom))
    }

    private static func truncation(_ wanted: Bool) -> Expectation {
        let name: String = wanted ? "truncated" : "untruncated"
        return Expectation(name: name, usage: "\(name) VIEW") { claim throws(CommandError) in
            let index: Int = try claim.view()
            guard let cut = (index..<claim.shown.views[index].end).first(where: claim.shown.isTruncated) else {
                return (!wanted, "\(claim.shown.name(of: index)) shows all its text")
            }
            return (wanted, "\(claim.shown.name(of: cut)) is cut to “\(claim.shown.remnant(of: cut))”")
        }
    }
}
