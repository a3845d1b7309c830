import ReflowLayout
import ReflowViews

/// A change of arrangement, as opposed to a change of size.
package struct Event: Sendable {
    package enum Kind: Sendable, Hashable {
        case axisSwitch(from: Form, to: Form)
        case columnChange(from: Form, to: Form)
        /// Variants count from 0.
        case variantChange(from: Int, to: Int)
        case sizeClassChange(Axis, from: Traits.SizeClass, to: Traits.SizeClass)
        case truncationChange(isTruncated: Bool)
        case brokenWordChange(isBroken: Bool)
        /// The properties that start again, and those among them that had changed, as `count 3 → 0`.
        case stateReset(names: [String], losses: [String])
        /// The states of the cycle.
        case layoutLoop([String])
    }

    package struct Cause: Sendable, Hashable {
        package var wording: String
        package var location: Location?
    }

    /// Among the names of a `stateReset`, where pushed screens are gone.
    static let navigationPath: String = "the navigation path"

    package var kind: Kind
    package var view: String
    /// The container, text or owner of state, in the later snapshot.
    package var index: Int?
    package var keepsIdentity: Bool = true
    package var cause: Cause?
    package var isEstimated: Bool = false

    /// As JSON names the kind, and as a report heads it.
    package var titles: (json: String, text: String) {
        switch kind {
        case .axisSwitch: ("axisSwitch", "axis")
        case .columnChange: ("columnChange", "grid")
        case .variantChange: ("variantChange", "fits")
        case .sizeClassChange: ("sizeClassChange", "class")
        case .truncationChange: ("truncationChange", "text")
        case .brokenWordChange: ("brokenWordChange", "word")
        case .stateReset: ("stateReset", "state")
        case .layoutLoop: ("layoutLoop", "loop")
        }
    }

    /// What it was and what it is, where the event has two sides.
    package var sides: (from: String, to: String)? {
        switch kind {
        case .axisSwitch(let from, let to), .columnChange(let from, let to): (from.wording, to.wording)
        case .variantChange(let from, let to): (Self.variantName(from), Self.variantName(to))
        case .sizeClassChange(let axis, let from, let to): ("\(from) \(axis.lengthName)", "\(to) \(axis.lengthName)")
        case .truncationChange(let isTruncated): isTruncated ? ("whole", "truncated") : ("truncated", "whole")
        case .brokenWordChange(let isBroken): isBroken ? ("whole", "split") : ("split", "whole")
        case .stateReset, .layoutLoop: nil
        }
    }

    /// `row → column, identity kept`
    package var wording: String {
        let arrow: String = sides.map { "\($0.from) → \($0.to)" } ?? ""
        switch kind {
        case .axisSwitch: return arrow + (keepsIdentity ? ", identity kept" : ", identity lost")
        case .columnChange: return arrow + (keepsIdentity ? "" : ", identity lost")
        case .stateReset(let names, let losses):
            return losses.isEmpty
                ? "rebuilt, so \(names.listed(limit: 3)) starts again" : "lost " + losses.listed(limit: 3)
        case .layoutLoop([]): return "never settles"
        case .layoutLoop(let states): return "never settles: " + (states + states.prefix(1)).joined(separator: " → ")
        default: return arrow
        }
    }

    package var summary: String { "\(view): \(wording)" }

    var losesNavigation: Bool { kind == .stateReset(names: [Self.navigationPath], losses: []) }

    /// Whether a container took another shape.
    package var isSwitch: Bool {
        switch kind {
        case .axisSwitch, .columnChange, .variantChange: true
        default: false
        }
    }

    package static func variantName(_ index: Int) -> String {
        (index < 3 ? ["1st", "2nd", "3rd"][max(0, index)] : "\(index + 1)th") + " variant"
    }
}

extension [Event] {
    /// Those that can be told in one line, together.
    package var alike: [[Event]] {
        grouped { Likeness(kind: $0.kind, keepsIdentity: $0.keepsIdentity, site: $0.cause?.location) }
    }
}

private struct Likeness: Hashable {
    let kind: Event.Kind
    let keepsIdentity: Bool
    let site: Location?
}
