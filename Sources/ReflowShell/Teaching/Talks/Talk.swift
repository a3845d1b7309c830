import ReflowSession

/// A script that is shown one command at a time.
struct Talk {
    let script: Script
    let slides: [Slide]
    /// Whether lines of standard input stand in for keys where there is no terminal.
    let waitsWithoutTerminal: Bool
    /// The name under which finishing its exercise is remembered.
    var lessonName: String?
    /// The layout session before each slide that is done, for going back.
    var past: [Session] = []
    /// The layout session at the moment of breaking out.
    var pausedSession: Session?
    /// The index of a slide to go to first.
    var destination: Int?
    var showsNotes: Bool = false

    init(_ script: Script, waitsWithoutTerminal: Bool) throws(CommandError) {
        self.script = script
        slides = try Slide.all(in: script)
        self.waitsWithoutTerminal = waitsWithoutTerminal
    }

    /// The index of the next slide.
    var position: Int { past.count }

    var heading: String { "── \(position + 1) of \(slides.count) ──" }
}
