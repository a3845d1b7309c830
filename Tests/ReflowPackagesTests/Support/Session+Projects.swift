import Testing

@testable import ReflowSession
@testable import TestSupport

extension Session {
    init(opening scratch: Scratch, _ path: String? = nil, sourceLocation: SourceLocation = #_sourceLocation) throws {
        self.init()
        let report = start(paths: [path.map { scratch[$0] } ?? scratch.path], scene: nil, view: nil)
        try #require(report.failure == nil, sourceLocation: sourceLocation)
    }

    var words: [String] { shown?.texts ?? [] }
    var guesses: [String] { shown?.snapshot.warnings.map(\.message) ?? [] }
}
