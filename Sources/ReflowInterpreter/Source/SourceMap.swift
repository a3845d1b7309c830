import SwiftSyntax

/// One file's text, with the way from byte offsets to lines.
final class SourceMap: Sendable {
    let index: Int
    let path: String
    let folders: [Substring]
    let conditions: BuildConfiguration
    /// False spares a search of its syntax for `#if`.
    let hasConditions: Bool
    let bytes: [UInt8]
    private let isStandIn: Bool
    private let lineStarts: [Int]

    init(_ file: SourceFile, index: Int) {
        self.index = index
        path = file.path
        isStandIn = file.module.role == .standIns
        folders = file.path.split(separator: "/").dropLast()
        conditions = BuildConfiguration(settings: file.module.settings)
        let bytes: [UInt8] = Array(file.text.utf8) + file.expansion.utf8
        var starts: [Int] = [0]
        var hasConditions = false
        var offset = 0
        while offset < bytes.count {
            let byte: UInt8 = bytes[offset]
            offset += 1
            if byte == UInt8(ascii: "\n") { starts.append(offset) }
            if byte == UInt8(ascii: "#"), bytes[offset...].starts(with: "if".utf8) { hasConditions = true }
        }
        self.hasConditions = hasConditions
        self.bytes = bytes
        lineStarts = starts
    }

    func position(of node: some SyntaxProtocol) -> SourcePosition {
        position(at: node.positionAfterSkippingLeadingTrivia.utf8Offset)
    }

    func position(at offset: Int) -> SourcePosition {
        var low: Int = 0
        var high: Int = lineStarts.count - 1
        while low < high {
            let middle: Int = (low + high + 1) / 2
            if lineStarts[middle] <= offset { low = middle } else { high = middle - 1 }
        }
        return SourcePosition(file: index, line: low + 1, column: offset - lineStarts[low] + 1)
    }

    func offset(of position: SourcePosition) -> Int {
        lineStarts.indices.contains(position.line - 1) ? lineStarts[position.line - 1] + position.column - 1 : 0
    }

    func lines(of node: some SyntaxProtocol) -> ClosedRange<Int> {
        let span: Range<Int> = node.span
        return position(at: span.lowerBound).line...position(at: span.upperBound).line
    }

    /// The start of a stretch of source, on one line.
    func excerpt(_ span: Range<Int>) -> String {
        let text = String(decoding: bytes[span.clamped(to: bytes.indices)].prefix(160), as: UTF8.self)
        return text.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    }

    func error(_ message: String, at offset: Int) -> SyntaxError {
        let offset: Int = min(offset, bytes.count)
        let line: Int = position(at: offset).line
        let start: Int = lineStarts[line - 1]
        let text: ArraySlice<UInt8> = bytes[start...].prefix { $0 != UInt8(ascii: "\n") && $0 != UInt8(ascii: "\r") }
        return SyntaxError(
            path: path, line: line, column: String(decoding: bytes[start..<offset], as: UTF8.self).count + 1,
            sourceLine: String(decoding: text, as: UTF8.self), message: message)
    }

    /// Source typed at a prompt, whose declarations replace all earlier ones of the same name.
    var isPasted: Bool { path.hasPrefix("<") }

    /// Whether its declarations take the place of others of the same name.
    var replaces: Bool { isPasted || isStandIn }
}
