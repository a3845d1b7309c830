import Foundation
import ReflowFiles
import ReflowLayout
import ReflowViews

/// What an audit covers, and how it is told.
struct AuditOptions: Sendable {
    /// Those that `fix` takes too.
    static let scope: [Parameter] = [
        .option("--device", Parameter.word("NAME").suggesting { _ in Device.all.map(\.name) }),
        .option("--type", Parameter.word("SIZE").suggesting { _ in TypeSize.allCases.map(\.shortName) }),
        .option("--locale", Parameter.word("CODE").suggesting { $0.project.locales + [Traits.pseudoLocale] }),
        .option("--kind", Parameter.word("KIND").suggesting { _ in Finding.Kind.allCases.map(\.rawValue) }),
        .option("--exclude", .word("PATTERN")),
        .option("--baseline", .path("FILE")),
    ]

    static let parameters: [Parameter] =
        scope + [.option("--format", .choice(Audit.Format.allCases.map(\.rawValue))), .flag("--notes")]

    private(set) var devices: [Device] = []
    private(set) var typeSizes: [TypeSize] = []
    /// Empty for the app's own.
    private(set) var locales: [String] = []
    private(set) var kinds: [Finding.Kind] = []
    private(set) var baseline: Baseline = Baseline()
    let format: Audit.Format
    let listsNotes: Bool
    private let excluded: [String]

    init(_ arguments: Arguments, in session: Session) throws(CommandError) {
        format = arguments.values("--format").last.flatMap { Audit.Format(rawValue: $0.text) } ?? .text
        listsNotes = arguments.has("--notes")
        excluded = Self.items(in: arguments.values("--exclude")).map { Path.normalized($0.text) }
        for word in Self.items(in: arguments.values("--device")) { devices += try Self.devices(named: word) }
        if devices.isEmpty { devices = [.standard] + Device.common }
        for word in Self.items(in: arguments.values("--type")) { typeSizes.append(try TypeSize.named(word)) }
        typeSizes = typeSizes.isEmpty ? TypeSize.allCases : typeSizes.distinct.sorted()
        for word in Self.items(in: arguments.values("--locale")) {
            locales += word.text == "all" ? ["en"] + session.project.locales : [try session.locale(named: word)]
        }
        locales = locales.distinct
        for word in Self.items(in: arguments.values("--kind")) {
            let name = try Parameter.choice(Finding.Kind.allCases.map(\.rawValue)).read(word).text
            kinds += Finding.Kind.allCases.filter { $0.rawValue == name }
        }
        if kinds.isEmpty { kinds = Finding.Kind.allCases }
        for word in arguments.values("--baseline") { try baseline.read(session.resolve(path: word.text), word) }
    }

    /// Whether a pattern matches a preview's name, or a file or any folder on its path.
    func excludes(_ name: String) -> Bool {
        guard !excluded.isEmpty else { return false }
        let parts = Path.normalized(name).split(separator: "/", omittingEmptySubsequences: false)
        let runs = parts.indices.flatMap { start in parts.indices[start...].map { parts[start...$0] } }
        return runs.contains { run in excluded.contains { fnmatch($0, run.joined(separator: "/"), 0) == 0 } }
    }

    func excludes(_ root: Root) -> Bool { excludes(root.name) || excludes(root.location.file) }

    private static func devices(named word: Word) throws(CommandError) -> [Device] {
        switch word.text.folded {
        case "all": [.standard] + Device.common + Device.all
        case "ipads", "pads": Device.common.filter(\.isPad)
        case "iphones", "phones": Device.common.filter { !$0.isPad }
        default: [try Device.named(word)]
        }
    }

    private static func items(in words: [Word]) -> [Word] {
        words.flatMap { word in
            word.text.split(separator: ",", omittingEmptySubsequences: false).map {
                Word($0.trimmed, range: word.range)
            }
        }
    }
}
