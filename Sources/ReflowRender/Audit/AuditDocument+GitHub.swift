import ReflowSession
import ReflowViews

extension AuditDocument {
    /// Workflow commands, which GitHub Actions shows on the lines of a pull request. A step shows only its first ten.
    var annotations: [String] {
        var lines = breakdowns.map {
            Self.annotation(
                "error", $0.title, at: $0.location, [$0.message] + ($0.reproduce.map { ["See: " + $0] } ?? []))
        }
        lines += findings.map { _, finding in
            let level = !finding.isError ? "notice" : finding.isMild ? "warning" : "error"
            return Self.annotation(level, finding.kind.rawValue, at: finding.location, finding.lines)
        }
        lines += skipped.map { Self.annotation("warning", "skipped", at: $0.location, [$0.message]) }
        for audit in audits {
            guard let first = audit.doubts.first else { continue }
            let doubts = ["\(audit.view): \(first)"] + audit.doubts.prefix(Audit.doubtLimit).dropFirst()
            lines.append(Self.annotation("notice", "inconclusive", at: nil, doubts))
        }
        return lines
    }

    private static func annotation(_ level: String, _ title: String, at location: Location?, _ lines: [String])
        -> String
    {
        let place = location.map { "file=\(escaped($0.pathInRepository, also: ":,")),line=\($0.line)," } ?? ""
        return "::\(level) \(place)title=reflow \(title)::\(escaped(lines.joined(separator: "\n")))"
    }

    private static func escaped(_ text: String, also others: String = "") -> String {
        let reserved = Set(("%\r\n" + others).unicodeScalars)
        return text.unicodeScalars.map { scalar -> String in
            guard reserved.contains(scalar) else { return String(scalar) }
            return "%" + String(0x100 + scalar.value, radix: 16, uppercase: true).dropFirst()
        }.joined()
    }
}
