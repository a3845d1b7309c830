/// Work that has not ended, and what it needs in order to go on.
package struct Wait: Sendable, Hashable {
    package enum Cause: Sendable, Hashable {
        /// In nanoseconds, on the virtual clock.
        case clock(until: Int, repeats: Bool)
        /// It never answers.
        case network
        /// Something that source may yet do, in words that follow "waits for".
        case event(String)
    }

    package let origin: WorkOrigin
    package let cause: Cause
    /// Where it stands.
    package let position: SourcePosition
}
