import ReflowInterpreter
import ReflowLayout

/// Why source could not be loaded or laid out, or why a change to it was refused.
package struct StageError: Error, Sendable, Equatable {
    package enum Kind: Sendable {
        /// The source does not parse; `sourceLine` and the location's column place the caret.
        case syntax
        /// The source trapped or passed a limit.
        case runtime
        case interrupted
        /// A name or value given by the person is wrong; `candidates` lists the names that exist.
        case usage
    }

    package var kind: Kind
    package var message: String
    package var location: Location?
    package var sourceLine: String?
    package var candidates: [String]
    /// The calls that led to a trap, innermost first.
    package var calls: [Location] = []

    package init(
        _ kind: Kind, _ message: String, at location: Location? = nil, sourceLine: String? = nil,
        candidates: [String] = []
    ) {
        self.kind = kind
        self.message = message
        self.location = location
        self.sourceLine = sourceLine
        self.candidates = candidates
    }
}

extension StageError {
    /// Words whatever stopped an evaluation or a layout.
    init(_ error: any Error, in project: Project, outline: Outline? = nil) {
        switch error {
        case let error as StageError: self = error
        case let error as SyntaxError: self.init(error)
        case let error as RuntimeError:
            let location: Location? = error.position.file < 0 ? nil : project.location(of: error.position)
            self.init(error.kind == .interrupted ? .interrupted : .runtime, error.message, at: location)
            calls = error.calls.map(project.location(of:))
        case let error as LayoutError:
            // A parent's node comes after its children's, so the innermost view that reaches this far holds it.
            let holder: ViewRecord? = outline?.views.reversed().filter { $0.outerNode >= error.node }
                .min { $0.outerNode < $1.outerNode }
            let message: String = (holder.map { "\($0.kind): " } ?? "") + error.description
            self.init(.runtime, message, at: holder.map { project.location(of: $0.position) })
        default: self.init(.runtime, "the arguments of a call are not understood")
        }
    }

    init(_ error: SyntaxError) {
        let location = Location(file: error.path, line: error.line, column: error.column)
        self.init(.syntax, error.message, at: location, sourceLine: error.sourceLine)
    }
}
