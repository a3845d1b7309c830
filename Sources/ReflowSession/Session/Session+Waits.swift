import ReflowFiles
import ReflowViews

/// What reports say of work that waits.
extension Session {
    private static let listedWaits: Int = 8

    /// The time, and all that waits.
    func listWaits(_ report: inout Report) {
        let waits: [PendingWork] = state.stage.waits
        let groups: [[PendingWork]] = waits.grouped(by: \.wording.plain)
        report.say(
            "The clock is at \(state.stage.time.literal(decimals: 3)) s\(waits.isEmpty ? ", and nothing is waiting." : ".")"
        )
        report.blocks += groups.prefix(Self.listedWaits).map {
            .item(label: Markup("waits", .faint), "\($0[0].wording)\($0.count > 1 ? " (\($0.count) times)" : "").")
        }
        if groups.count > Self.listedWaits {
            report.say(Markup("      and \(groups.count - Self.listedWaits) more", .faint))
        }
        report.data += waitData(waits)
    }

    /// Work that has just begun to wait needs a word on why its result does not show.
    func tellWaits(besides earlier: [PendingWork], in shown: NamedSnapshot, _ report: inout Report) {
        let waits: [PendingWork] = state.stage.waits
        guard !waits.isEmpty else { return }
        report.data += waitData(waits)
        let known = Set(earlier)
        let fresh: [PendingWork] = waits.filter { !known.contains($0) }.grouped(by: \.location).map { $0[0] }
        for work in fresh.lazy.filter({ isAwaited($0, in: shown) }).prefix(1) {
            report.blocks.append(
                .item(
                    label: Markup("note", .faint),
                    "\(work.wording). \(Markup(quotingCode: advice(on: work, in: shown)))"))
        }
    }

    /// What to type to see what comes after the wait.
    func advice(on work: PendingWork, in shown: NamedSnapshot) -> String {
        if case .clock(let seconds, _) = work.cause {
            return
                "`wait \(((seconds * 1000 - 1e-6).rounded(.up) / 1000).literal(decimals: 3))` moves the clock that far."
        }
        let names: [String] = shown.snapshot.stateNames(filledBy: work).map { "`set \($0) …`" }
        return names.isEmpty
            ? "`state` lists what `set` can fill in."
            : "Fill in for it with \(names.listed(limit: 3, conjunction: "or"))."
    }

    /// A ticking timer, a listener or a `.task` that only flips switches holds back no content.
    private func isAwaited(_ work: PendingWork, in shown: NamedSnapshot) -> Bool {
        switch work.cause {
        case .network: return true
        case .event, .clock(_, repeats: true): return false
        case .clock:
            guard work.name == ".task" else {
                return ["Task", "Timer", "asyncAfter", "delay"].contains(work.name) || work.name.includes(" ")
            }
            let switches: [String] = state.stage.variables
                .filter { $0.typeName == "Bool" && !$0.name.lowercased().includes("load") }.map(\.name)
            return shown.views.contains { $0.builtIn == .progressView }
                || !shown.snapshot.stateNames(filledBy: work).allSatisfy(switches.contains)
        }
    }

    private func waitData(_ waits: [PendingWork]) -> [(key: String, value: Datum)] {
        [("time", .number(state.stage.time)), ("waiting", .list(waits.map(\.datum)))]
    }
}

extension PendingWork {
    func isDue(within seconds: Double) -> Bool {
        if case .clock(let left, _) = cause { left <= seconds + 1e-9 } else { false }
    }

    /// A sentence without its full stop.
    var wording: Markup {
        let subject: Markup = "The \(name, .code) at \(location.wording, .place)"
        let place: Markup =
            waitingAt.file == location.file && waitingAt.line == location.line ? "" : " at \(waitingAt.wording, .place)"
        return switch cause {
        case .clock(let seconds, let repeats):
            "\(subject) \(repeats ? "runs again" : "goes on") in \(seconds.literal(decimals: 3)) s"
        case .network: "\(subject) waits\(place) for the network, which never answers here"
        case .event(let words): "\(subject) waits\(place) for \(words)"
        }
    }

    fileprivate var datum: Datum {
        let (reason, seconds): (String, Datum) =
            switch cause {
            case .clock(let seconds, _): ("clock", .number(seconds))
            case .network: ("network", .null)
            case .event: ("event", .null)
            }
        return .record([
            "kind": .text(name), "file": .text(location.file), "line": .count(location.line), "for": .text(reason),
            "seconds": seconds, "message": .text(wording.plain),
        ])
    }
}
