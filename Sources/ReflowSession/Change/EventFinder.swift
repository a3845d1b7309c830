import ReflowLayout
import ReflowViews

/// Reads the events out of two matched snapshots.
struct EventFinder {
    private let before: NamedSnapshot
    private let after: NamedSnapshot
    private let matching: Matching
    private var causes: CauseFinder
    private var switches: [Event] = []
    private var consequences: [Event] = []
    /// Containers already told, and the end of the variant that is being passed over.
    private var told: Set<Int> = []
    private var variantEnd: Int = 0

    /// Switches come first, then what follows from them.
    static func events(from before: NamedSnapshot?, to after: NamedSnapshot, matching: Matching) -> [Event] {
        guard let before else { return loop(in: after) }
        var finder = EventFinder(
            before: before, after: after, matching: matching,
            causes: CauseFinder(before: before, after: after, matching: matching))
        for index in after.views.indices {
            if let earlier = matching.counterparts[index] { finder.compare(index, with: earlier) }
        }
        finder.addLostNavigation()
        return loop(in: after) + finder.switches + finder.sizeClassChanges + finder.consequences
    }

    private static func loop(in shown: NamedSnapshot) -> [Event] {
        guard let loop = shown.snapshot.loop else { return [] }
        let index: Int? = shown.views.indices.contains(loop.view) ? loop.view : nil
        let cause = Event.Cause(
            wording: "each layout changes the state that it rests on", location: loop.location)
        let name: String = index.map { shown.name(of: shown.subject(of: $0)) } ?? "window"
        return [Event(kind: .layoutLoop(loop.values), view: name, index: index, cause: cause)]
    }

    private mutating func compare(_ index: Int, with earlier: Int) {
        if before.isTruncated(earlier) != after.isTruncated(index) {
            var event: Event = event(.truncationChange(isTruncated: after.isTruncated(index)), at: index)
            event.isEstimated = after.restsOnEstimate(index)
            consequences.append(event)
        }
        if before.breaksWord(earlier) != after.breaksWord(index) {
            var event: Event = event(.brokenWordChange(isBroken: after.breaksWord(index)), at: index)
            event.isEstimated = after.restsOnEstimate(index)
            consequences.append(event)
        }
        guard matching.isKept[index] else { return compareReplacement(index, with: earlier) }
        let (old, new): (Arrangement?, Arrangement?) = (before.arrangement(of: earlier), after.arrangement(of: index))
        guard old != new else { return }
        if case .variant(let from) = old, case .variant(let to) = new {
            var event: Event = event(.variantChange(from: from, to: to), at: index)
            let first: String = "the " + Event.variantName(min(from, to))
            event.cause = Event.Cause(
                wording: first + (to > from ? " no longer fits" : " fits now"), location: after.location(of: index))
            event.isEstimated = to > from ? before.isEstimated(earlier) : after.isEstimated(index)
            switches.append(event)
            variantEnd = max(variantEnd, after.views[index].end)
        } else {
            addSwitch(from: earlier, to: index, keepsIdentity: true)
        }
    }

    private mutating func compareReplacement(_ index: Int, with earlier: Int) {
        if after.views[index].body?.hasState == true { addStateReset(of: index, from: earlier) }
        guard index >= variantEnd, after.views[index].role != .component,
            let new = after.container(within: index), let old = before.container(within: earlier),
            Form(before.arrangement(of: old)) != Form(after.arrangement(of: new)), holdSameContent(old, new)
        else { return }
        addSwitch(from: old, to: new, keepsIdentity: false)
    }

    private mutating func addSwitch(from earlier: Int, to index: Int, keepsIdentity: Bool) {
        guard let from = Form(before.arrangement(of: earlier)), let to = Form(after.arrangement(of: index)),
            from != to
        else { return }
        let changesTracks: Bool = from.axis == to.axis
        guard !changesTracks || (from.tracks ?? 1) != (to.tracks ?? 1), told.insert(index).inserted else { return }
        var event: Event = event(
            changesTracks ? .columnChange(from: from, to: to) : .axisSwitch(from: from, to: to), at: index)
        event.keepsIdentity = keepsIdentity
        event.cause = keepsIdentity ? gridCause(from: earlier, to: index) : causes.cause(at: index)
        event.isEstimated = isDrivenByEstimate(index)
        switches.append(event)
    }

    /// A grid whose items are the same as before changed because of its room, whatever else flipped.
    private mutating func gridCause(from earlier: Int, to index: Int) -> Event.Cause? {
        guard case .lazyGrid(let new) = after.nodeKind(after.views[index].node),
            case .lazyGrid(let old) = before.nodeKind(before.views[earlier].node)
        else { return causes.cause(at: index) }
        let place: Location = after.location(of: index)
        if old.items != new.items, let cause = causes.cause(at: index) { return cause }
        let room: Double = after.innerFrame(of: index).size[new.axis.cross]
        for case .adaptive(let minimum, _) in new.items.map(\.sizing) {
            return Event.Cause(
                wording: "adaptive(minimum: \(minimum.points)) in a room of \(room.points)", location: place)
        }
        return Event.Cause(wording: "it is given \(new.items.count.counting("GridItem"))", location: place)
    }

    private mutating func addStateReset(of index: Int, from earlier: Int) {
        guard before.views[earlier].kind == after.views[index].kind else { return }
        // What the view measures for itself is back as soon as it is laid out.
        let range: Range<Int> = index..<after.views[index].end
        let measured: [String] = after.snapshot.writes.filter {
            range.contains($0.view) && !["onAppear", "task", ".task"].contains($0.modifier)
        }
        .flatMap { $0.changes.map(\.name) }
        let old: [StateValue] = before.snapshot.state(ofView: earlier).filter { !measured.contains($0.name) }
        let new: [StateValue] = after.snapshot.state(ofView: index)
        guard !old.isEmpty else { return }
        let losses: [String] = old.compactMap { state in
            guard !state.isInitial, let now = new.first(where: { $0.name == state.name }), now.value != state.value
            else { return nil }
            return "\(state.name) \(state.value.shortened(to: 20)) → \(now.value.shortened(to: 20))"
        }
        var event: Event = event(.stateReset(names: old.map(\.name), losses: losses), at: index)
        event.keepsIdentity = false
        event.cause = index < variantEnd ? switches.last?.cause : causes.cause(at: index)
        consequences.append(event)
    }

    /// A navigation stack that a change of environment replaced, along with the screen that it had pushed.
    private mutating func addLostNavigation() {
        let (before, after) = (self.before, self.after)
        guard before.environment != after.environment, !after.views.isEmpty,
            after.snapshot.outline.backDepth < before.snapshot.outline.backDepth,
            let stack = before.shownIndices.first(where: { before.views[$0].isNavigation }),
            matching.removed.contains(stack)
        else { return }
        // A path that is kept above the switch can bring the same screen back.
        let front = (stack..<before.views[stack].end).filter { before.isVisible($0) && !before.isInBar($0) }
        let present = Set(after.views.indices.filter(after.isVisible).map { after.views[$0].position })
        let own = front.filter { !before.views[$0].isImplicit && before.views[$0].role != .chrome }
        guard own.count(where: { present.contains(before.views[$0].position) }) * 2 < own.count else { return }
        let index = after.shownIndices.first { after.views[$0].isNavigation } ?? 0
        var event = Event(
            kind: .stateReset(names: [Event.navigationPath], losses: []), view: after.name(of: index), index: index)
        event.keepsIdentity = false
        event.cause = causes.cause(at: index)
        consequences.append(event)
    }

    private var sizeClassChanges: [Event] {
        let (old, new): (Traits, Traits) = (before.snapshot.window.traits, after.snapshot.window.traits)
        let outlines: [Outline] = [before.snapshot.outline, after.snapshot.outline]
        var events: [Event] = []
        if old.horizontalSizeClass != new.horizontalSizeClass, outlines.contains(where: \.readsHorizontalSizeClass) {
            events.append(sizeClassChange(.horizontal, from: old.horizontalSizeClass, to: new.horizontalSizeClass))
        }
        if old.verticalSizeClass != new.verticalSizeClass, outlines.contains(where: \.readsVerticalSizeClass) {
            events.append(sizeClassChange(.vertical, from: old.verticalSizeClass, to: new.verticalSizeClass))
        }
        return events
    }

    private func sizeClassChange(_ axis: Axis, from: Traits.SizeClass, to: Traits.SizeClass) -> Event {
        let key: String = axis == .horizontal ? "horizontalSizeClass" : "verticalSizeClass"
        let indices: [Int] = after.shownIndices
        let reader: Int? =
            indices.first { after.views[$0].body?.environmentReads.contains(key) == true } ?? indices.first
        var event = Event(
            kind: .sizeClassChange(axis, from: from, to: to), view: reader.map(after.name) ?? "window", index: reader)
        event.isEstimated = after.environment.hasEstimatedSizeClass
        if event.isEstimated {
            let threshold: Double = axis == .horizontal ? Environment.regularWidth : Environment.regularHeight
            event.cause = Event.Cause(
                wording: "a free-form window is regular from about \(threshold.points) \(axis.adjective)")
        }
        return event
    }

    private func event(_ kind: Event.Kind, at index: Int) -> Event {
        Event(kind: kind, view: after.name(of: after.subject(of: index)), index: index)
    }

    /// Two unrelated screens are no switch, even if one is a row and the other a column.
    private func holdSameContent(_ earlier: Int, _ index: Int) -> Bool {
        func leaves(of index: Int, in shown: NamedSnapshot) -> Set<String> {
            let parts: [ViewRecord] = Array(shown.views[index + 1..<shown.views[index].end].prefix(200))
            return Set(
                parts.filter { ![.spacer, .container, .layers].contains($0.role) }.map { $0.kind + ($0.text ?? "") })
        }
        let (old, new): (Set<String>, Set<String>) = (leaves(of: earlier, in: before), leaves(of: index, in: after))
        let shared: Int = old.intersection(new).count
        let kinds: [String] = after.content(of: index).map { after.views[$0].kind }
        return (shared > 0 && shared * 2 >= min(old.count, new.count))
            || kinds == before.content(of: earlier).map { before.views[$0].kind }
    }

    /// Whether the switch follows from an estimated size class, or from measuring a view that hugs an estimate.
    private func isDrivenByEstimate(_ index: Int) -> Bool {
        if sizeClassChanged, after.environment.hasEstimatedSizeClass,
            after.ancestors(of: index).contains(where: { owner in
                after.views[owner].body?.environmentReads.contains { $0.hasSuffix("SizeClass") } == true
            })
        {
            return true
        }
        return after.snapshot.writes.contains { write in
            after.views.indices.contains(write.view) && after.isEstimated(write.view)
                && !after.views[write.view].modifiers.contains { $0.name == "frame" }
                && write.modifier == "onGeometryChange" && after.views[write.view].role != .scroller
        }
    }

    private var sizeClassChanged: Bool {
        before.environment.horizontalSizeClass != after.environment.horizontalSizeClass
            || before.environment.verticalSizeClass != after.environment.verticalSizeClass
    }
}
