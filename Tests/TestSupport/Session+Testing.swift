import ReflowLayout
import Testing

@testable import ReflowSession

extension Session {
    init(source: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        self.init()
        let report: Report = paste(source)
        try #require(report.failure == nil, sourceLocation: sourceLocation)
    }

    init(loading path: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
        self.init()
        try play("load " + CommandText.quoted(path), sourceLocation: sourceLocation)
    }

    /// Runs commands that must succeed, and returns the last report.
    @discardableResult
    mutating func play(_ line: String, sourceLocation: SourceLocation = #_sourceLocation) throws -> Report {
        var last: Report = report(for: line)
        for command in CommandText.split(line) {
            last = run(command)
            try #require(last.failure == nil, "\(command)", sourceLocation: sourceLocation)
        }
        return last
    }

    func frame(_ name: String) throws -> Rect { try requireShown().frame(of: view(named: Word(name))) }

    var frames: [Rect] { shown.map { $0.shownIndices.map($0.frame) } ?? [] }
}

extension Session {
    /// The reports of `reflow audit`.
    func audit(_ options: [String]) -> [Report] {
        var reports: [Report] = []
        audit(options: options, everyPreview: true) { reports.append($0) }
        return reports
    }
}
