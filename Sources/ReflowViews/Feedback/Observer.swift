/// Code that runs after each layout in which its view is placed, and may write state.
final class Observer: Sendable {
    enum Phase: Sendable {
        /// Records geometry that views are built from. Feedback waits until these have nothing new to say.
        case measurement
        /// Runs the source's own actions.
        case feedback
    }

    /// When in its view's life an action runs, if it does not simply follow each layout.
    struct Occasion: Sendable {
        enum Moment: Sendable {
            case arrival, dismissal, departure
            /// Of a task or a subscription, which a reload ends and starts again.
            case start, stop

            var isBeginning: Bool { self == .arrival || self == .start }
        }

        let moment: Moment
        let identity: Identity
        /// In a lazy container, how far beyond the view its row reaches. Only a row on the screen has arrived.
        let rowMargin: Double?
    }

    let phase: Phase
    let occasion: Occasion?
    let site: Site
    let fire: @Sendable (ObservedLayout) throws -> Void

    init(
        _ phase: Phase, at site: Site, on occasion: Occasion? = nil,
        fire: @escaping @Sendable (ObservedLayout) throws -> Void
    ) {
        self.phase = phase
        self.occasion = occasion
        self.site = site
        self.fire = fire
    }
}
