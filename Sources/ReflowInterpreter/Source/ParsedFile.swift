import SwiftDiagnostics
import SwiftParser
import SwiftParserDiagnostics
import SwiftSyntax

/// One file's declarations. Their bodies stay syntax until they first run.
final class ParsedFile: Sendable {
    let source: SourceFile
    let error: SyntaxError?
    let contents: FileContents
    let map: SourceMap
    private let madeIndex: Once<FileIndex> = Once()

    /// With `skipsBlocks`, an error inside braces is found only when they are needed, unless it upsets the brackets.
    init(_ source: SourceFile, index: Int, skipsBlocks: Bool) {
        self.source = source
        map = SourceMap(source, index: index)
        let (tree, skeleton): (SourceFileSyntax, Skeleton?) = Self.parse(
            map.bytes, as: skipsBlocks ? Skeleton(map.bytes, skipsMembers: true) : nil)
        error = Self.firstError(in: tree, map: map)
        contents = error == nil ? Indexer(map, skeleton: skeleton).index(tree) : FileContents()
    }

    var script: LazyCode? { contents.script }
    var index: FileIndex { madeIndex.value { LargeStack.run { FileIndex(bytes: map.bytes) } } }

    static func parse(_ bytes: [UInt8]) -> SourceFileSyntax {
        bytes.withUnsafeBufferPointer { Parser.parse(source: $0, maximumNestingLevel: 2048) }
    }

    /// The statements in a stretch of a file, at their own offsets.
    static func statements(in span: Range<Int>, of map: SourceMap) throws(SyntaxError) -> CodeBlockItemListSyntax {
        let tree: SourceFileSyntax = parse(
            [UInt8](repeating: UInt8(ascii: " "), count: span.lowerBound) + map.bytes[span])
        if let error = firstError(in: tree, map: map) { throw error }
        return tree.statements
    }

    /// The members in a stretch of a file. Their bodies still wait until they run.
    static func members(in span: Range<Int>, of scope: Scope, access: Access) -> Members {
        let map: SourceMap = scope.file
        // No type's head is shorter than this one, so offsets are kept.
        let head: [UInt8] = Array("enum E{".utf8)
        let padding: [UInt8] = Array(repeating: UInt8(ascii: " "), count: max(0, span.lowerBound - head.count))
        let bytes: [UInt8] = padding + head + map.bytes[span] + [UInt8(ascii: "}")]
        let (tree, skeleton): (SourceFileSyntax, Skeleton?) = parse(bytes, as: Skeleton(bytes, skipsMembers: false))
        if let error = firstError(in: tree, map: map) {
            let position: SourcePosition = SourcePosition(file: map.index, line: error.line, column: error.column)
            let message: String = "\(error.message), so this block of \(scope.qualifiedName) is left out"
            return Members(omission: Warning(message: message, position: position))
        }
        guard let block = tree.statements.first?.item.as(EnumDeclSyntax.self)?.memberBlock else { return Members() }
        return Indexer(map, skeleton: skeleton).members(block.members, in: scope, access: access)
    }

    static func firstError(in tree: SourceFileSyntax, map: SourceMap) -> SyntaxError? {
        guard tree.hasError else { return nil }
        // Wording diagnostics is slow, so only the first broken declaration gets it.
        let broken: Syntax = tree.statements.first { $0.hasError }.map(Syntax.init) ?? Syntax(tree)
        let first: Diagnostic? = ParseDiagnosticsGenerator.diagnostics(for: broken).first {
            $0.diagMessage.severity == .error
        }
        guard let first else { return map.error("this is not valid Swift", at: broken.span.lowerBound) }
        return map.error(String(first.message.prefix(200)), at: first.position.utf8Offset)
    }

    /// Parses the skeleton if that shows no error, and else all of the source. Tells which.
    private static func parse(_ bytes: [UInt8], as skeleton: Skeleton?) -> (SourceFileSyntax, Skeleton?) {
        if let skeleton, case let tree = parse(skeleton.bytes), !tree.hasError { return (tree, skeleton) }
        return (parse(bytes), nil)
    }
}
