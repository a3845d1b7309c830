/// Code that runs after each layout in which its view is placed, and may write state.
final class Observer: Sendable {
    enum Phase: Sendable {
        /// Records geometry that views are built from. Feedback waits until these have nothing new to say.
        case measurement
        /// Runs the source's own actions.
        case feedback
    }

    let phase: Phase
    let site: Site
    let fire: @Sendable (Sighting) throws -> Void

    init(_ phase: Phase, at site: Site, fire: @escaping @Sendable (Sighting) throws -> Void) {
        self.phase = phase
        self.site = site
        self.fire = fire
    }
}
