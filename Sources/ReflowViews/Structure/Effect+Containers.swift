/// The effects by which a view tells the containers around it something.
extension Effect {
    /// Tells the nearest container about each view.
    static func trait(_ trait: some Sendable) -> Effect { .each { element, _ in element.with(trait: trait) } }

    /// Tells every ancestor, once.
    static func signal(_ signal: some Sendable) -> Effect { .once { element, _ in element.sending(signal) } }
}
