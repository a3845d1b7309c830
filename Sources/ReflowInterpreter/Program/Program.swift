import SwiftSyntax
import Synchronization

/// Loaded source. It never changes, so any number of threads and transactions can share it.
package final class Program: Sendable {
    /// Up to this many bytes, every body is parsed at once, so that every syntax error is reported at once.
    private static let fullParseLimit: Int = 200_000

    package let files: [SourceFile]
    /// The first error of each file that has one. Such a file declares nothing.
    package let syntaxErrors: [SyntaxError]
    /// In source order, without the views made for previews.
    package let types: [DeclaredType]
    /// Each `#Preview`.
    package let previews: [Preview]
    /// For each file with bare expressions at its top level, a view that builds them.
    package let topLevelViews: [Preview]

    /// A scope in no file, from which only top-level names are seen.
    let emptyScope: Scope = Scope(file: SourceMap(SourceFile(path: "", text: ""), index: -1))
    /// Tells this program from others without keeping it alive.
    let identity: Cell.Epoch = Cell.Epoch()
    let parsedFiles: [ParsedFile]
    let index: TypeIndex
    let typesByKey: SymbolTable<DeclaredType>
    let globals: SymbolTable<MemberGroup>
    let precedences: [String: Precedence]
    /// Member tables that interpreters have worked out, kept for the next.
    let lineages: Mutex<SymbolTable<Lineage>> = Mutex(SymbolTable())

    /// Files that `old` has unchanged, at the same index, are not parsed again.
    package init(files: [SourceFile], reusing old: Program? = nil) {
        self.files = files
        parsedFiles = Self.parse(files, reusing: old?.parsedFiles ?? [])
        syntaxErrors = parsedFiles.compactMap(\.error)
        let contents: [FileContents] = parsedFiles.map(\.contents)
        let index: TypeIndex = TypeIndex(contents)
        let all: [DeclaredType] = contents.flatMap(\.types).map { DeclaredType($0, index: index) }
        var byKey: SymbolTable<DeclaredType> = SymbolTable()
        for type in all { byKey[key: type.key] = type }
        self.index = index
        typesByKey = byKey
        types = all.filter { !$0.isSynthesized && !index.isReplaced($0.declaration) }
        previews = contents.flatMap(\.previews).compactMap { (name: String?, type: TypeDeclaration) in
            byKey[key: type.inner.key].map { Preview(name: name, type: $0) }
        }
        topLevelViews = contents.compactMap(\.topLevelView).compactMap { (type: TypeDeclaration) in
            byKey[key: type.inner.key].map { Preview(name: nil, type: $0) }
        }
        var globals: MemberGroup.Table = MemberGroup.Table()
        for file in contents { globals.add(file.globals, isStatic: false) }
        self.globals = globals.groups
        precedences = Precedence.table(for: contents)
    }

    /// The program with one file changed, or added at the end if its path is new.
    package func replacing(_ file: SourceFile) -> Program {
        var files: [SourceFile] = files
        if let index = files.firstIndex(where: { $0.path == file.path }) {
            files[index] = file
        } else {
            files.append(file)
        }
        return Program(files: files, reusing: self)
    }

    /// By its qualified name, or else its simple one.
    package func type(named name: String) -> DeclaredType? {
        types.first { $0.qualifiedName == name } ?? types.first { $0.name == name }
    }

    package func path(of position: SourcePosition) -> String? {
        files.indices.contains(position.file) ? files[position.file].path : nil
    }

    /// Whether there is a global or a type of this name.
    package func declares(_ name: String) -> Bool { globals[Symbol(name)] != nil || type(named: name) != nil }

    /// False while more lines could complete the text: a bracket or a multi-line string is open, or an attribute,
    /// an operator or a type's head waits for what follows.
    package static func isComplete(_ text: String) -> Bool {
        LargeStack.run {
            let tree: SourceFileSyntax = ParsedFile.parse(Array(text.utf8))
            guard tree.hasError else { return true }
            var open: Int = 0
            var last: TokenSyntax?
            var inString: Bool = false
            for token in tree.tokens(viewMode: .sourceAccurate) where token.tokenKind != .endOfFile {
                switch token.tokenKind {
                case .leftBrace, .leftParen, .leftSquare, .poundIf: open += 1
                case .rightBrace, .rightParen, .rightSquare, .poundEndif: open -= 1
                case .multilineStringQuote: inString.toggle()
                default: break
                }
                last = token
            }
            if open > 0 || inString { return false }
            if tree.statements.last?.item.is(MissingDeclSyntax.self) == true { return false }
            switch last?.tokenKind {
            case .binaryOperator, .equal, .comma, .arrow: return false
            default: return true
            }
        }
    }

    private static func parse(_ files: [SourceFile], reusing old: [ParsedFile]) -> [ParsedFile] {
        let known: [ParsedFile?] = files.indices.map { $0 < old.count && old[$0].source == files[$0] ? old[$0] : nil }
        let missing: [Int] = known.indices.filter { known[$0] == nil }
        let skipsBodies: Bool =
            missing.count > 1 && missing.reduce(0) { $0 + files[$1].text.utf8.count } > fullParseLimit
        let results: Mutex<[ParsedFile?]> = Mutex(known)
        let next: Atomic<Int> = Atomic(0)
        func work(_: Int) {
            while case let turn = next.add(1, ordering: .relaxed).oldValue, turn < missing.count {
                let parsed: ParsedFile = ParsedFile(
                    files[missing[turn]], index: missing[turn], skipsBodies: skipsBodies)
                results.withLock { $0[missing[turn]] = parsed }
            }
        }
        if missing.count < 3 {
            LargeStack.run { work(0) }
        } else {
            LargeStack.runConcurrently(workers: min(LargeStack.processorCount, 16), work)
        }
        return results.withLock { $0.compactMap { $0 } }
    }
}
