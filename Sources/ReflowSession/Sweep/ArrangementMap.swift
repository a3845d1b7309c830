import ReflowLayout

/// Width against type size, with a letter for each distinct arrangement.
struct ArrangementMap {
    private struct Row: Sendable {
        var prints: [Fingerprint] = []
        /// The first snapshot of each arrangement in the row.
        var examples: [UInt64: NamedSnapshot] = [:]
    }

    private static let columnCount: Int = 61
    private static let letters: [Character] = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    private let widths: [Double]
    private var rows: [String] = []
    private var examples: [NamedSnapshot] = []
    /// The arrangement in each cell, and the arrangements in the order of their letters.
    private var cells: [[UInt64]] = []
    private var lettered: [UInt64] = []

    init(_ session: Session, widths range: ClosedRange<Double>) throws(CommandError) {
        let step: Double = (range.upperBound - range.lowerBound) / Double(Self.columnCount - 1)
        let widths: [Double] = (0..<Self.columnCount).map { range.lowerBound + Double($0) * step }
        self.widths = widths
        let start = try Probe(session)
        let workers = Workers(progress: session.configuration.progress)
        let sampled: [Row] = try workers.map(TypeSize.allCases.count) { size throws(CommandError) in
            var (probe, row, environment): (Probe, Row, Environment) = (start, Row(), session.environment)
            environment.traits.typeSize = TypeSize.allCases[size]
            for width in widths {
                environment.size.width = width
                let print = Fingerprint(try probe.move(to: environment))
                row.prints.append(print)
                if row.examples[print.arrangement] == nil { row.examples[print.arrangement] = probe.shown }
            }
            return row
        }
        var known: [UInt64] = []
        for row in sampled {
            var line: String = ""
            for print in row.prints {
                if !known.contains(print.arrangement), known.count < Self.letters.count,
                    let example = row.examples[print.arrangement]
                {
                    known.append(print.arrangement)
                    examples.append(example)
                }
                let letter: String = known.firstIndex(of: print.arrangement).map { String(Self.letters[$0]) } ?? "*"
                line += print.truncation == 0 ? letter : letter.lowercased()
            }
            rows.append(line)
        }
        (cells, lettered) = (sampled.map { $0.prints.map(\.arrangement) }, known)
    }

    /// Each arrangement, in the environment nearest to this one that has it.
    func arrangements(near environment: Environment) -> [(letter: String, wording: String, environment: Environment)] {
        let places = cells.indices.flatMap { row in widths.indices.map { (row: row, column: $0) } }
        func distance(_ place: (row: Int, column: Int)) -> (Int, Double) {
            (abs(place.row - environment.traits.typeSize.index), abs(widths[place.column] - environment.size.width))
        }
        return zip(zip(Self.letters, descriptions), lettered).map { legend, arrangement in
            var nearest = environment
            if let place = places.filter({ cells[$0.row][$0.column] == arrangement }).min(by: {
                distance($0) < distance($1)
            }) {
                (nearest.traits.typeSize, nearest.size.width) = (TypeSize.allCases[place.row], widths[place.column])
            }
            return (String(legend.0), legend.1, nearest)
        }
    }

    func tell(_ report: inout Report) {
        let ticks: String = stride(from: 0, to: Self.columnCount, by: 10).map { column in
            let label: String = widths[column].wording(decimals: 0)
            return label + String(repeating: " ", count: max(1, 10 - label.count))
        }.joined()
        report.blocks.append(.verbatim(Markup("       " + ticks.trimmed, .faint)))
        let styles: [Style] = [.code, .caution, .good, .accent, .plain]
        for (size, row) in zip(TypeSize.allCases, rows) {
            var line = Markup(size.shortName + String(repeating: " ", count: 7 - size.shortName.count), .faint)
            for letter in row {
                line.append(
                    String(letter),
                    styles[(Self.letters.firstIndex { $0.lowercased() == letter.lowercased() } ?? 4) % styles.count])
            }
            report.blocks.append(.verbatim(line))
        }
        let legend: [(letter: String, wording: String)] = zip(Self.letters, descriptions).map { (String($0), $1) }
        report.blocks += [.blank, .table(legend.map { [Markup($0.letter, .strong), Markup($0.wording)] })]
        if rows.contains(where: { $0.contains(where: \.isLowercase) }) {
            report.say(Markup("A small letter: some text is truncated.", .faint))
        }
        if rows.contains(where: { $0.contains("*") }) {
            report.say(Markup("*: one of more than 26 arrangements.", .faint))
        }
        let record: Datum = .record([
            "widths": .list(widths.map(Datum.number)),
            "rows": .list(
                zip(TypeSize.allCases, rows).map { .record(["type": .text($0.rawValue), "letters": .text($1)]) }),
            "legend": .list(legend.map { .record(["letter": .text($0.letter), "arrangement": .text($0.wording)]) }),
        ])
        report.data.append(("map", record))
    }

    /// Each arrangement by how it differs from the first, and the first by the other side of those differences.
    private var descriptions: [String] {
        guard let first = examples.first, examples.count > 1 else { return ["the only arrangement"] }
        let changes: [Change] = examples.dropFirst().map { Change(from: first, to: $0) }
        func wording(_ events: [Event], _ side: (Event) -> String?) -> String {
            let groups: [[Event]] = events.filter(\.isSwitch).grouped(by: side)
            return groups.prefix(3).map { "\($0.map(\.view).distinct.listed(limit: 2)): \(side($0[0]) ?? "")" }.joined(
                separator: "; ")
        }
        let own: String = wording(changes.flatMap(\.events)) { $0.sides?.from }
        return [own.isEmpty ? "as at the top left" : own]
            + changes.map { change in
                let parts: [String] = [wording(change.events) { $0.sides?.to }, change.presenceWording ?? ""].filter {
                    !$0.isEmpty
                }
                return parts.isEmpty
                    ? "as A, from another branch"
                    : (examples.count > 2 ? "as A, but " : "") + parts.joined(separator: "; ")
            }
    }
}
