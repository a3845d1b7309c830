import ReflowSession
import ReflowViews

extension Audit {
    /// Workflow commands, which GitHub Actions shows on the lines of a pull request.
    func annotations(skipping skipped: [Warning]) -> [Block] {
        var blocks: [Block] = skipped.map { Self.annotation("warning", "skipped", at: $0.location, [$0.message]) }
        for crash in crashes where !crash.isRepeat {
            let lines: [String] = [crash.message, "See: \(crash.reproduce)"]
            blocks.append(Self.annotation("error", "crash", at: crash.location, lines))
        }
        for finding in findings where !finding.isRepeat {
            let lines: [String] = [
                "\(finding.view) \(finding.message)\(finding.estimateNote)", "Where: \(finding.range)",
                "Fix: \(finding.fix)", "See: \(finding.reproduce)",
            ]
            let level: String = finding.isMild ? "warning" : "error"
            blocks.append(Self.annotation(level, finding.kind.rawValue, at: finding.location, lines))
        }
        if let first = doubts.first {
            let lines: [String] = ["\(view): \(first)"] + doubts.prefix(Self.doubtLimit).dropFirst()
            blocks.append(Self.annotation("notice", "inconclusive", at: nil, lines))
        }
        return blocks
    }

    private static func annotation(_ level: String, _ title: String, at location: Location?, _ lines: [String]) -> Block
    {
        let place: String = location.map { "file=\(escaped($0.file, also: ":,")),line=\($0.line)," } ?? ""
        return .verbatim(Markup("::\(level) \(place)title=reflow \(title)::\(escaped(lines.joined(separator: "\n")))"))
    }

    private static func escaped(_ text: String, also others: String = "") -> String {
        let reserved: Set<Unicode.Scalar> = Set(("%\r\n" + others).unicodeScalars)
        return text.unicodeScalars.map { scalar -> String in
            guard reserved.contains(scalar) else { return String(scalar) }
            return "%" + String(0x100 + scalar.value, radix: 16, uppercase: true).dropFirst()
        }.joined()
    }
}
