import Foundation
import ReflowFiles
import ReflowViews

/// The JSON of an earlier audit: what a team knows about and has chosen to live with for now.
struct Baseline: Sendable {
    enum Standing: Equatable {
        case known, new
        /// The version that recorded the baseline had no way to find it.
        case unknowable
    }

    private struct Record: Decodable {
        let view: String?
        let ok: Bool?
        let environments: Int?
        let findings: [Entry]
        let crashes: [Crash]?
        let doubts: [String]?
        /// Missing in the baselines of version 1.0, which had no notes.
        let notes: Int?
    }

    private struct Entry: Decodable {
        let fingerprint: String?
        let merged: [String]?
        let severity: String?
        let amount: Double?
        let environments: Int?

        var fingerprints: [String] { (fingerprint.map { [$0] } ?? []) + (merged ?? []) }
    }

    private struct Crash: Decodable {
        let file: String?
        let message: String
    }

    private var records: [Record] = []

    /// Takes the objects as they were written, or after a formatter has been over them or put them in a list.
    mutating func read(_ path: String, _ word: Word) throws(CommandError) {
        let advice = "Make one with `reflow audit SOURCE --json > FILE`."
        let text: String
        do { text = try TextFile.read(path).text } catch { throw word.error("\(error). \(advice)") }
        let found = Self.objects(in: Array(text.utf8)).compactMap {
            try? JSONDecoder().decode(Record.self, from: Data($0))
        }
        guard !found.isEmpty || text.allSatisfy(\.isWhitespace) else {
            throw word.error("\(path) is not the JSON of an audit. \(advice)")
        }
        records += found
    }

    /// Version 1.0 can have got past a trap by guessing, or by not listing the preview.
    func excusesFailure(of root: Root) -> Bool {
        let own = records.filter { $0.view == root.name }
        return own.contains { $0.ok == false }
            || (isOld && (!root.wasAlwaysListed || own.contains { $0.doubts?.isEmpty == false }))
    }

    /// `isPlain` tells whether version 1.0 looked where it shows.
    func standing(of finding: Finding, isPlain: Bool, in audit: Audit) -> Standing {
        let matches = records.flatMap { record in
            record.findings.filter { $0.fingerprints.contains(finding.fingerprint) }.map { (record, $0) }
        }
        // Sizes have been corrected by a point or two since, which is enough to tip a few environments over.
        let isMarginal = finding.environmentCount * 25 < audit.environmentCount
        guard !matches.isEmpty else {
            return couldKnow(isPlain: isPlain && !isMarginal, in: audit) ? .new : .unknowable
        }
        let own = matches.filter { $0.0.view == audit.view }
        let isWorse = (own.isEmpty ? matches : own).allSatisfy { record, entry in
            // A baseline that covered less says nothing of how bad the rest was.
            record.environments ?? 0 >= audit.environmentCount && Self.isClearlyWorse(finding, than: entry)
        }
        return isWorse ? .new : .known
    }

    func standing(of crash: Audit.Crash, isPlain: Bool, in audit: Audit) -> Standing {
        func cause(_ message: String) -> String {
            String(message.drop { $0 != ":" }.filter { !$0.isNumber })
        }
        let isKnown = records.flatMap { $0.crashes ?? [] }.contains {
            $0.file.map(Path.name) == (crash.location?.file).map(Path.name) && cause($0.message) == cause(crash.message)
        }
        return isKnown ? .known : couldKnow(isPlain: isPlain, in: audit) ? .new : .unknowable
    }

    /// Whether it is of version 1.0, and had to guess at something of this view that is now understood.
    private func predates(_ view: String, doubts: [String]) -> Bool {
        func message(_ doubt: String) -> Substring { doubt.drop { $0 != " " } }
        let present = Set(doubts.map(message))
        return records.contains { record in
            record.view == view && record.notes == nil
                && (record.ok == false || record.doubts?.contains { !present.contains(message($0)) } == true)
        }
    }

    /// Whether version 1.0 recorded it.
    private var isOld: Bool {
        let audits = records.filter { $0.ok != false }
        return !audits.isEmpty && audits.allSatisfy { $0.notes == nil }
    }

    private func couldKnow(isPlain: Bool, in audit: Audit) -> Bool {
        !isOld || (isPlain && !predates(audit.view, doubts: audit.doubts))
    }

    /// By half as much again and by more than rounding could, or in twice as many environments.
    private static func isClearlyWorse(_ finding: Finding, than entry: Entry) -> Bool {
        guard let amount = entry.amount, let environments = entry.environments else { return false }
        if entry.severity == "note" { return true }
        let margin: Double = finding.kind == .truncation ? 0.1 : finding.kind == .brokenWord ? 1 : 4
        return (finding.kind != .stateReset && finding.amount > amount * 1.5 + margin)
            || finding.environmentCount > environments * 2 + 12
    }

    /// The outermost objects of a stream of JSON, which no decoder reads whole.
    private static func objects(in bytes: [UInt8]) -> [ArraySlice<UInt8>] {
        var objects: [ArraySlice<UInt8>] = []
        var (depth, start, isQuoted, isEscaped) = (0, 0, false, false)
        for (offset, byte) in bytes.enumerated() {
            switch byte {
            case _ where isEscaped: isEscaped = false
            case UInt8(ascii: "\\"): isEscaped = isQuoted
            case UInt8(ascii: "\""): isQuoted.toggle()
            case UInt8(ascii: "{") where !isQuoted:
                if depth == 0 { start = offset }
                depth += 1
            case UInt8(ascii: "}") where !isQuoted && depth > 0:
                depth -= 1
                if depth == 0 { objects.append(bytes[start...offset]) }
            default: break
            }
        }
        return objects
    }
}

extension Root {
    /// Version 1.0 listed no widgets, and only the first view of a `PreviewProvider`.
    var wasAlwaysListed: Bool { !isWidget && !(isProvider && name.contains(".")) }
}
