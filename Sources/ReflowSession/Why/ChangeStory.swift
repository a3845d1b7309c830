import ReflowInterpreter
import ReflowLayout
import ReflowViews

/// The last change as a chain: the command, the values it changed, the conditions that flipped, and the switches.
struct ChangeStory {
    private static let limit: Int = 6
    private let change: Change
    private(set) var blocks: [Block] = []
    private var after: NamedSnapshot { change.after }

    init(_ step: SessionState.Step, on stage: Stage) throws {
        change = step.change
        if let before = change.before {
            blocks.append(.paragraph(Markup(step.command, .strong)))
            add(environmentLinks(from: before))
            add(stateLinks(from: before))
            // What flipped before the layout was measured comes before what the measurement wrote.
            let flips: [Markup] = flipLinks(from: before)
            let early: Int = flips.firstIndex { flip in measuredNames.contains(where: flip.plain.includes) } ?? 0
            add(Array(flips[..<early]))
            add(feedbackLinks)
            add(Array(flips[early...]))
            add(change.events.alike.filter { !$0[0].isSizeClassChange }.map(Self.link))
            if !change.events.contains(where: { $0.isSwitch || $0.losesNavigation }) {
                tellWhyNothingSwitched(from: before, hasFlips: !flips.isEmpty)
            }
        } else {
            blocks.append(.paragraph("Nothing has changed since this view was first shown."))
            add(change.events.alike.map(Self.link))
            tellStandingConditions(heading: "Its conditions came out as:") { _ in true }
        }
        try tellSwollenFrames(on: stage)
    }

    private mutating func add(_ links: [Markup]) {
        blocks += links.prefix(Self.limit).map { .item(label: Markup("→", .accent), $0) }
        if links.count > Self.limit {
            blocks.append(.paragraph(Markup("and \(links.count - Self.limit) more", .faint), indent: 2))
        }
    }

    private func environmentLinks(from before: NamedSnapshot) -> [Markup] {
        func values(of window: Window) -> [(name: String, value: String)] {
            let traits: Traits = window.traits
            return [
                ("the window", window.size.wording), ("the keyboard's height", window.keyboardHeight.points),
                ("horizontalSizeClass", traits.horizontalSizeClass.rawValue),
                ("verticalSizeClass", traits.verticalSizeClass.rawValue),
                ("dynamicTypeSize", traits.typeSize.rawValue), ("layoutDirection", traits.direction.rawValue),
                ("accessibilityReduceMotion", String(traits.reducesMotion)), ("displayScale", traits.scale.points),
                ("locale", traits.locale), ("the platform", traits.platform.rawValue),
            ]
        }
        let outline: Outline = after.snapshot.outline
        let isRead: [String: Bool] = [
            "horizontalSizeClass": outline.readsHorizontalSizeClass,
            "verticalSizeClass": outline.readsVerticalSizeClass,
        ]
        return zip(values(of: before.snapshot.window), values(of: after.snapshot.window)).filter {
            $0.value != $1.value
        }.map { old, new in
            let isGuess: Bool = isRead[new.name] == true && after.environment.hasEstimatedSizeClass
            let note: String =
                isRead[new.name] == false ? ", which no view reads" : isGuess ? " (the threshold is an estimate)" : ""
            return "\(new.name) went from \(old.value) to \(new.value, .strong)\(note)"
        }
    }

    private var measuredNames: [String] { after.snapshot.writes.flatMap(\.changes).map(\.name).distinct }

    private var feedbackLinks: [Markup] {
        let links: [Markup] = after.snapshot.writes.flatMap { write in
            write.changes.map { change -> Markup in
                let values: String = "\(Self.brief(change.from)) → \(Self.brief(change.to))"
                return "\(write.modifier) wrote \(change.name, .code): \(values)   \(write.location.wording, .place)"
            }
        }
        return links.grouped(by: \.plain).map { $0[0] }
    }

    private func stateLinks(from before: NamedSnapshot) -> [Markup] {
        let written: [String] = measuredNames
        var direct: [Markup] = []
        for index in after.views.indices
        where after.views[index].body?.hasState == true && change.matching.isKept[index] {
            guard let earlier = change.counterpart(of: index) else { continue }
            for (old, new) in zip(before.snapshot.state(ofView: earlier), after.snapshot.state(ofView: index))
            where old.value != new.value && !written.contains(new.name) {
                let values: Markup = "from \(Self.brief(old.value)) to \(Self.brief(new.value), .strong)"
                direct.append("\(new.name, .code) in \(after.name(of: index)) went \(values)")
            }
        }
        return direct
    }

    private static func brief(_ value: String) -> String { Double(value)?.points ?? value.shortened(to: 30) }

    private func flipLinks(from before: NamedSnapshot) -> [Markup] {
        var finder = CauseFinder(before: before, after: after, matching: change.matching)
        let owners: [Int?] = [nil] + after.shownIndices.filter { after.views[$0].body != nil }
        let causes: [Event.Cause] = owners.flatMap { finder.flips(in: $0) }.map(finder.cause).distinct
        return causes.grouped(by: \.wording).map { group in
            let lines: [String] = Array(
                group.compactMap(\.location).filter { $0.file == group[0].location?.file }.map { String($0.line) }
                    .distinct.dropFirst())
            let place: String = (group[0].location?.wording ?? "") + lines.prefix(4).map { ", " + $0 }.joined()
            return "now \(group[0].wording, .code)   \(place, .place)"
        }
    }

    private static func link(for events: [Event]) -> Markup {
        let names: String = events.map(\.view).distinct.listed(limit: 3)
        var link: Markup = "\(names, .name): \(events[0].wording, .strong)"
        switch events[0].kind {
        case .variantChange:
            link += ", as \(events[0].cause?.wording ?? "") (\(typed: "why " + events[0].view) has the sizes)"
        case .columnChange where events[0].cause?.wording.hasPrefix("adaptive") == true:
            link += ", by \(events[0].cause?.wording ?? "")"
        case .axisSwitch where !events[0].keepsIdentity:
            link += ", because each branch of an if builds views of its own"
        default: break
        }
        return link
    }

    private mutating func tellWhyNothingSwitched(from before: NamedSnapshot, hasFlips: Bool) {
        let digest = Digest(change)
        let example: String? = digest.rows.lazy.compactMap(\.after).first.map(after.name)
        let result: Markup =
            example.map { "views only changed size or place; \(typed: "why " + $0) explains one" } ?? "nothing moved"
        add(["no container switched, and \(result)"])
        guard !hasFlips else { return }
        let isResize: Bool = before.environment.size != after.environment.size
        tellStandingConditions(heading: "No condition flipped. These still hold:") { record in
            if case .comparison = record.site.kind { true } else { !isResize }
        }
    }

    private mutating func tellStandingConditions(heading: Markup, where isRelevant: (ConditionRecord) -> Bool) {
        let bodies: [BodyRecord] = [after.snapshot.outline.rootBody] + after.views.lazy.compactMap(\.body).prefix(200)
        let records: [ConditionRecord] = bodies.flatMap(\.conditions).filter { !$0.isWhole && isRelevant($0) }
        let rows: [[Markup]] = records.grouped(by: \.site.text).prefix(Self.limit).map {
            [Markup($0[0].wording, .code), Markup(after.snapshot.location(of: $0[0].site.position).wording, .place)]
        }
        if !rows.isEmpty { blocks += [.blank, .paragraph(heading), .table(rows, indent: 2)] }
    }

    /// A frame that is measured, or that makes the content too large for the window, and that ignored its offer.
    private mutating func tellSwollenFrames(on stage: Stage) throws {
        let shown: NamedSnapshot = after
        let framed: [Int] = shown.shownIndices.filter { shown.views[$0].modifiers.contains { $0.name == "frame" } }
        let measured: [Int] = framed.filter { shown.views[$0].modifiers.contains { $0.name == "onGeometryChange" } }
        let spilling: [Int] = framed.reversed().filter {
            shown.frame(of: $0).width > shown.environment.size.width + 0.5
        }
        guard !measured.isEmpty || !spilling.isEmpty else { return }
        blocks += try Inspector.run(shown, on: stage) { inspector in
            for index in measured + spilling {
                if let swollen = try inspector.swollenFrame(of: index) {
                    return [.blank, .paragraph(inspector.lesson(about: swollen, of: index))]
                }
            }
            return []
        }
    }
}

extension Event {
    fileprivate var isSizeClassChange: Bool {
        if case .sizeClassChange = kind { true } else { false }
    }
}
