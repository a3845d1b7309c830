import ReflowLayout
import ReflowSession
import ReflowViews

/// The parts that every report has.
extension JSONWriter {
    mutating func write(_ location: Location) {
        text("file", location.file)
        value("line", .count(location.line))
    }

    mutating func write(_ key: String, _ frame: Rect?) {
        guard let frame else { return value(key, .null) }
        object(key) { json in
            json.number("x", frame.x)
            json.number("y", frame.y)
            json.number("width", frame.width)
            json.number("height", frame.height)
        }
    }

    mutating func write(_ event: Event) {
        object { json in
            json.text("kind", event.titles.json)
            json.text("view", event.view)
            json.writeSides(of: event)
            json.text("cause", event.cause?.wording)
            if let location = event.cause?.location { json.write(location) }
            json.flag("estimated", event.isEstimated)
        }
    }

    private mutating func writeSides(of event: Event) {
        var sides: (from: Datum, to: Datum)?
        switch event.kind {
        case .axisSwitch(let from, let to): sides = (.text(from.axisName), .text(to.axisName))
        case .columnChange(let from, let to): sides = (.count(from.tracks ?? 1), .count(to.tracks ?? 1))
        case .variantChange(let from, let to): sides = (.count(from), .count(to))
        case .truncationChange(let isTruncated): sides = (.flag(!isTruncated), .flag(isTruncated))
        case .brokenWordChange(let isBroken): sides = (.flag(!isBroken), .flag(isBroken))
        case .sizeClassChange(let axis, let from, let to):
            text("axis", axis == .horizontal ? "horizontal" : "vertical")
            sides = (.text(from.rawValue), .text(to.rawValue))
        case .stateReset(let names, let losses):
            value("state", .list(names.map(Datum.text)))
            value("lost", .list(losses.map(Datum.text)))
        case .layoutLoop(let states): value("cycle", .list(states.map(Datum.text)))
        }
        if let sides {
            value("from", sides.from)
            value("to", sides.to)
        }
        switch event.kind {
        case .axisSwitch, .columnChange: text("identity", event.keepsIdentity ? "kept" : "lost")
        default: break
        }
        if case .axisSwitch = event.kind, !event.keepsIdentity { text("hint", "AnyLayout would keep identity") }
    }

    mutating func write(_ failure: CommandError) {
        guard let location = failure.location, location.line > 0, !location.file.isEmpty else {
            return text("error", failure.message)
        }
        text("error", "\(location.file):\(location.line):\(location.column): \(failure.message)")
        write(location)
        if !failure.calls.isEmpty { array("calls", failure.calls) { json, call in json.object { $0.write(call) } } }
    }

    mutating func write(_ environment: Environment) {
        object("environment") { json in
            json.number("width", environment.size.width)
            json.number("height", environment.size.height)
            json.number("scale", environment.traits.scale)
            json.text("type", environment.traits.typeSize.rawValue)
            json.text("horizontalSizeClass", environment.horizontalSizeClass.rawValue)
            json.text("verticalSizeClass", environment.verticalSizeClass.rawValue)
            json.text("appearance", environment.traits.colorScheme.rawValue)
            json.text("device", environment.device?.name)
            json.object("safeArea") { json in
                let insets: Insets = environment.safeArea
                json.number("top", insets.top)
                json.number("leading", insets.leading)
                json.number("bottom", insets.bottom)
                json.number("trailing", insets.trailing)
            }
            json.text("direction", environment.traits.directionName)
            json.text("locale", environment.traits.locale)
            json.text("motion", environment.traits.motionName)
            json.text("platform", environment.traits.platform.rawValue)
            json.flag("keyboard", environment.showsKeyboard)
        }
    }

    mutating func writeDeltas(of change: Change?) {
        guard let change else { return value("deltas", .list([])) }
        array("deltas", change.deltas) { json, delta in
            json.object { json in
                json.text("view", change.name(of: delta))
                json.write("from", delta.from)
                json.write("to", delta.to)
                if change.isEstimated(delta) { json.flag("estimated", true) }
            }
        }
    }
}
