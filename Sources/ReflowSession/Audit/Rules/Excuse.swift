/// Why a finding is a note, and fails no run.
package enum Excuse: String, Sendable {
    case guess, system, lineLimit, longWord, nearMiss, harmless, gallery, scrolls, keyboard, orientation, baseline

    package var wording: String {
        switch self {
        case .guess: "it may come only from a guess"
        case .system: "it is the system's own behaviour"
        case .lineLimit: "it is prose, cut by its own line limit"
        case .longWord: "the word has most of the window already"
        case .nearMiss: "it is a near miss"
        case .harmless: "nothing is in its way, or it is raised above its neighbours"
        case .gallery: "only a preview puts it in that stack or frame"
        case .scrolls: "the app only shows it in a scroll view"
        case .keyboard: "it shows again when the keyboard goes"
        case .orientation: "the app keeps a phone upright"
        case .baseline: "the baseline is from a version that could not find it"
        }
    }
}
