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
                map.bytes, as: skipsBlocks ? Skeleton(map.bytes, skipsMembers: true) : nil, of: map)
            (self.error, contents) = (nil, Indexer(map, skeleton: skeleton).index(tree))
        } catch {
            (self.error, contents) = (error, FileContents())
        }
    }

    var script: LazyCode? { contents.script }
    var index: FileIndex { madeIndex.value { LargeStack.run { FileIndex(bytes: map.bytes) } } }

    /// The one way to the parser.
    static func parse(_ bytes: [UInt8]) throws(ParserLimits.Excess) -> SourceFileSyntax {
        try ParserLimits.check(bytes)
        return bytes.withUnsafeBufferPointer { Parser.parse(source: $0, maximumNestingLevel: 2048) }
    }

    /// The statements in a stretch of a file, at their own offsets.
    static func statements(in span: Range<Int>, of map: SourceMap) throws(SyntaxError) -> CodeBlockItemListSyntax {
        try map.parse([UInt8](repeating: UInt8(ascii: " "), count: span.lowerBound) + map.bytes[span]).statements
    }

    /// The members in a stretch of a file. Their bodies still wait until they run.
    static func members(in span: Range<Int>, of scope: Scope, access: Access) -> Members {
        let map: SourceMap = scope.file
        // No type's head is shorter than this one, so offsets are kept.
        let head: [UInt8] = Array("enum E{".utf8)
        let padding: [UInt8] = Array(repeating: UInt8(ascii: " "), count: max(0, span.lowerBound - head.count))
        let bytes: [UInt8] = padding + head + map.bytes[span] + [UInt8(ascii: "}")]
        do {
            let (tree, skeleton) = try parse(bytes, as: Skeleton(bytes, skipsMembers: false), of: map)
            guard let block = tree.statements.first?.item.as(EnumDeclSyntax.self)?.memberBlock else { return Members() }
            return Indexer(map, skeleton: skeleton).members(block.members, in: scope, access: access)
        } catch {
            let position: SourcePosition = SourcePosition(file: map.index, line: error.line, column: error.column)
            let message: String = "\(error.message), so this block of \(scope.qualifiedName) is left out"
            return Members(omission: Warning(message: message, position: position))
        }
    }

    /// Parses the skeleton if that shows no error, and else all of the source. Tells which.
    private static func parse(_ bytes: [UInt8], as skeleton: Skeleton?, of map: SourceMap) throws(SyntaxError)
        -> (SourceFileSyntax, Skeleton?)
    {
        if let skeleton, let tree = try? parse(skeleton.bytes), !tree.hasError { return (tree, skeleton) }
        return (try map.parse(bytes), nil)
    }
}
