import ReflowLayout
import ReflowSession
import ReflowViews

/// What single commands add to a report.
extension JSONWriter {
    private static let sampleCount: Int = 13

    mutating func write(_ detail: Report.Detail) {
        switch detail {
        case .frames(let shown): array("frames", shown.shownIndices) { $0.writeFrames(of: $1, in: shown) }
        case .value(let value): text("value", value)
        case .views(let roots, _): array("views", roots) { $0.write($1) }
        case .sweep(let sweep): write(sweep)
        case .audit(let audit): write(audit)
        case .audits(let reports, _):
            for case .audit(let audit)? in reports.map(\.detail) { object(audit.view) { $0.write(audit) } }
        case .fixes(let plan): write(plan)
        case .comparison(let comparison): write(comparison)
        case .motion(let motion): write(motion)
        }
    }

    /// The view, and a further entry for each `.id` whose point in the chain has another frame.
    private mutating func writeFrames(of index: Int, in shown: NamedSnapshot) {
        for entry in shown.frameEntries(of: index) {
            object { json in
                let view: ViewRecord = shown.views[index]
                json.text("view", entry.name)
                json.text("kind", view.kind)
                json.text("id", entry.id)
                json.text(
                    "text", view.role == .text || view.role == .control || view.role == .placeholder ? view.text : nil)
                json.write("frame", entry.frame)
                json.flag("estimated", shown.isEstimated(index))
                json.text("parent", view.parent.map(shown.name))
                json.write(shown.location(of: index))
                if view.role == .image { json.text("image", view.text) }
                if let lines = shown.textFit(of: index)?.lineCount { json.value("lines", .count(lines)) }
                if shown.isTruncated(index) { json.flag("truncated", true) }
                if view.isHidden { json.flag("hidden", true) }
            }
        }
    }

    private mutating func write(_ root: Root) {
        object { json in
            json.text("name", root.name)
            json.write(root.location)
            json.flag("preview", root.kind == .preview)
            if let platform = root.otherPlatform { json.text("otherPlatform", platform) }
        }
    }

    private mutating func write(_ sweep: Sweep) {
        // Rounded up, so that a script which sets the value gets the new arrangement.
        func position(_ value: Double) -> Datum {
            sweep.dimension.typeSize(at: value).map { .text($0.rawValue) }
                ?? .number((value * 10_000 - 1e-6).rounded(.up) / 10_000)
        }
        array("breakpoints", sweep.breakpoints) { json, breakpoint in
            json.object { json in
                json.value("at", position(breakpoint.at))
                json.array("events", breakpoint.events) { $0.write($1) }
                json.text("direction", breakpoint.direction.rawValue)
                json.flag("estimated", breakpoint.isEstimated)
            }
        }
        flag("hysteresis", sweep.hasHysteresis)
        value(
            "otherChanges",
            .list(sweep.presenceChanges.map { .record(["at": position($0.at), "text": .text($0.wording)]) }))
    }

    private mutating func write(_ comparison: Comparison) {
        array("sides", comparison.sides) { json, side in
            json.object { json in
                json.text("title", side.title)
                json.array("events", side.events) { $0.write($1) }
            }
        }
    }

    private mutating func write(_ motion: Motion) {
        object("animation") { json in
            json.text("name", motion.animation?.name)
            json.number("duration", motion.duration)
            json.text("reason", motion.stillness?.rawValue)
        }
        array("samples", motion.sampleTimes(count: Self.sampleCount)) { json, time in
            json.object { json in
                json.number("time", time)
                json.number("progress", motion.progress(at: time))
                json.array("frames", motion.sprites(at: time)) { json, sprite in
                    json.object { json in
                        json.text("view", motion.name(of: sprite))
                        json.write("frame", sprite.frame)
                        json.number("opacity", sprite.opacity)
                        if sprite.isLeaving { json.flag("leaving", true) }
                    }
                }
            }
        }
    }
}
