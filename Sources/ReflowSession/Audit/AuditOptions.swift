import ReflowFiles
import ReflowLayout

/// What an audit covers, and how it is told.
struct AuditOptions: Sendable {
    static let parameters: [Parameter] = [
        .option("--device", Parameter.word("NAME").suggesting { _ in Device.all.map(\.name) }),
        .option("--type", Parameter.word("SIZE").suggesting { _ in TypeSize.allCases.map(\.shortName) }),
        .option("--baseline", .path("FILE")),
        .option("--format", .choice(Audit.Format.allCases.map(\.rawValue))),
    ]

    private(set) var devices: [Device] = []
    private(set) var typeSizes: [TypeSize] = []
    /// The fingerprints of findings that are known already.
    private(set) var baseline: Set<String> = []
    let format: Audit.Format

    init(_ arguments: Arguments, in session: Session) throws(CommandError) {
        format = arguments.values("--format").last.flatMap { Audit.Format(rawValue: $0.text) } ?? .text
        for word in Self.items(in: arguments.values("--device")) {
            let family: [Device] = Device.common.filter {
                ($0.isPad ? ["ipads", "pads"] : ["iphones", "phones"]).contains(word.text.folded)
            }
            devices += family.isEmpty ? [try Device.named(word)] : family
        }
        for word in Self.items(in: arguments.values("--type")) { typeSizes.append(try TypeSize.named(word)) }
        typeSizes = typeSizes.isEmpty ? TypeSize.allCases : typeSizes.distinct.sorted()
        if devices.isEmpty { devices = [.standard] + Device.common }
        for word in arguments.values("--baseline") {
            baseline.formUnion(try Self.fingerprints(in: session.resolve(path: word.text), word))
        }
    }

    private static func items(in words: [Word]) -> [Word] {
        words.flatMap { word in
            word.text.split(separator: ",", omittingEmptySubsequences: false).map {
                Word($0.trimmed, range: word.range)
            }
        }
    }

    /// Reads the JSON of an earlier audit, as it was written or after a formatter has been over it.
    private static func fingerprints(in path: String, _ word: Word) throws(CommandError) -> [String] {
        let advice: String = "Make one with `reflow audit SOURCE --json > FILE`."
        let strings: [Substring]
        do {
            strings = try TextFile.read(path).text.split(separator: "\"")
        } catch {
            throw word.error("\(error). \(advice)")
        }
        guard strings.contains("findings") || strings.allSatisfy(\.trimmed.isEmpty) else {
            throw word.error("\(path) is not the JSON of an audit. \(advice)")
        }
        return strings.indices.dropLast(2).filter { strings[$0] == "fingerprint" }.map { String(strings[$0 + 2]) }
    }
}
