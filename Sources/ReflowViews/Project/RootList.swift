import ReflowFiles
import ReflowInterpreter

/// Finds what can be shown in a program, and gives each a name of its own.
struct RootList: Sendable {
    private(set) var roots: [Root] = []
    private let program: Program
    private var counts: [String: Int] = [:]

    /// Only what is declared in `files` is listed.
    init(_ program: Program, files: Set<Int>) {
        self.program = program
        let types: [DeclaredType] = program.types.filter {
            files.contains($0.position.file) && $0.kind != .protocolType
        }
        let views: [DeclaredType] = types.filter { $0.conforms(to: "View") }
        var previews: [(position: SourcePosition, name: String, origin: RootOrigin)] = program.previews
            .filter { files.contains($0.position.file) }
            .map { ($0.position, name(of: $0), $0.isWidget ? .widget($0.type) : .type($0.type)) }
        previews += types.filter { $0.conforms(to: "PreviewProvider") }.map {
            ($0.position, $0.name, .provider(ProvidedPreview(provider: $0)))
        }
        previews.sort { $0.position < $1.position }

        // A type keeps its own name, so it is counted before any preview can take that.
        for view in views { add(view.qualifiedName, .view, .view(view, in: program)) }

        let plainViews: [Root] = roots
        roots = []
        for preview in previews { add(preview.name, .preview, preview.origin, at: preview.position) }
        for app in types where app.conforms(to: "App") { add(app.name, .app, .type(app)) }
        roots += plainViews
        for bare in program.topLevelViews where files.contains(bare.position.file) {
            add(stem(of: bare.position) + ".top", .topLevel, .type(bare.type), at: bare.position)
        }
    }

    /// The first preview, else an app, else `ContentView`, else the last view with no arguments, else bare views.
    static func preferred(among all: [Root]) -> Root? {
        let roots: [Root] = all.contains { $0.otherPlatform == nil } ? all.filter { $0.otherPlatform == nil } : all
        if let root = roots.first(where: { $0.kind == .preview }) ?? roots.first(where: { $0.kind == .app }) {
            return root
        }
        let isPlain: (Root) -> Bool = { $0.kind == .view && !$0.needsArguments }
        if let root = roots.first(where: { $0.name == "ContentView" && isPlain($0) }) ?? roots.last(where: isPlain) {
            return root
        }
        return roots.last { $0.kind == .topLevel } ?? roots.last
    }

    /// `Dark mode` as `DarkMode`.
    static func title(from name: String?) -> String? {
        let words: [Substring] = (name ?? "").split { !$0.isLetter && !$0.isNumber }
        return words.isEmpty ? nil : words.map { $0.prefix(1).uppercased() + $0.dropFirst() }.joined()
    }

    private func name(of preview: Preview) -> String {
        stem(of: preview.position) + "." + (Self.title(from: preview.name) ?? "Preview")
    }

    private func stem(of position: SourcePosition) -> String {
        let stem: String = Path.stem(of: program.path(of: position) ?? "")
        if stem.utf8.allSatisfy(\.isASCIILetterOrDigit) { return stem }
        return stem.filter { $0.isLetter || $0.isNumber || "_+-".contains($0) }
    }

    private mutating func add(_ name: String, _ kind: Root.Kind, _ origin: RootOrigin, at given: SourcePosition? = nil)
    {
        let position: SourcePosition = given ?? origin.position
        counts[name, default: 0] += 1
        let count: Int = counts[name, default: 1]
        let location = Location(
            file: program.path(of: position) ?? "", line: position.line, column: position.column)
        let platform: BuildPlatform = program.files[position.file].module.settings.platform
        roots.append(
            Root(
                name: count == 1 ? name : "\(name)-\(count)", kind: kind, location: location, origin: origin,
                otherPlatform: platform == .iOS || platform == .macOS ? nil : platform.rawValue))
    }
}
