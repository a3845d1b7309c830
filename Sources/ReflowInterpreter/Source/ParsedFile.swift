import ReflowFiles
import SwiftParser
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
        let map = SourceMap(source, index: index)
        self.map = map
        do {
            let (tree, skeleton) = try Self.parse(
                map.bytes, as: skipsBlocks ? Skeleton(map.bytes, keptLevels: 0) : nil, of: map)
            (self.error, contents) = (nil, Indexer(map, skeleton: skeleton).index(tree))
        } catch {
            (self.error, contents) = (error, FileContents())
        }
    }

    var script: LazyCode? { contents.script }
    var index: FileIndex { madeIndex.value { LargeStack.run { FileIndex(bytes: map.bytes) } } }

    /// The one way to the parser. The nodes' positions count from `offset`.
    static func parse(_ bytes: [UInt8], at offset: Int = 0) throws(ParserLimits.Excess) -> SourceFileSyntax {
        try ParserLimits.check(bytes)
        let tree = bytes.withUnsafeBufferPointer { Parser.parse(source: $0, maximumNestingLevel: 2048) }
        // Real spaces in front would be lexed one by one, for every block of a long file.
        return offset == 0
            ? tree : tree.with(\.shebang, TokenSyntax(.shebang(""), leadingTrivia: .spaces(offset), presence: .present))
    }

    /// The statements in a stretch of a file, at their own offsets.
    static func statements(in span: Range<Int>, of map: SourceMap) throws(SyntaxError) -> CodeBlockItemListSyntax {
        try map.parse(Array(map.bytes[span]), at: span.lowerBound).statements
    }

    /// The members in a stretch of a file. Their bodies still wait until they run.
    static func members(in span: Range<Int>, of scope: LexicalScope, access: Access) -> Members {
        let map: SourceMap = scope.file
        // No type's head is shorter than this one, so offsets are kept.
        let head: [UInt8] = Array("enum E{".utf8)
        let (bytes, offset) = (head + map.bytes[span] + [UInt8(ascii: "}")], max(0, span.lowerBound - head.count))
        do {
            let (tree, skeleton) = try parse(
                bytes, at: offset, as: Skeleton(bytes, at: offset, keptLevels: 1), of: map)
            guard let block = tree.statements.first?.item.as(EnumDeclSyntax.self)?.memberBlock else { return Members() }
            return Indexer(map, skeleton: skeleton).members(block.members, in: scope, access: access)
        } catch {
            let position = SourcePosition(file: map.index, line: error.line, column: error.column)
            let message: String = "\(error.message), so this block of \(scope.qualifiedName) is left out"
            return Members(omission: SourceWarning(message: message, position: position))
        }
    }

    /// Parses the skeleton if that shows no error, and else all of the source. Tells which.
    private static func parse(_ bytes: [UInt8], at offset: Int = 0, as skeleton: Skeleton?, of map: SourceMap)
        throws(SyntaxError)
        -> (SourceFileSyntax, Skeleton?)
    {
        if let skeleton, let tree = try? parse(skeleton.bytes, at: offset), !tree.hasError { return (tree, skeleton) }
        return (try map.parse(bytes, at: offset), nil)
    }
}
