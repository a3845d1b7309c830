/// A place in a program's source. Lines and columns count from 1.
package struct SourcePosition: Sendable, Hashable, Comparable {
    private let packedFile: Int32
    private let packedLine: Int32
    private let packedColumn: Int32

    package init(file: Int, line: Int, column: Int) {
        packedFile = Int32(clamping: file)
        packedLine = Int32(clamping: line)
        packedColumn = Int32(clamping: column)
    }

    /// An index into `Program.files`, or -1 for a loose expression.
    package var file: Int { Int(packedFile) }
    package var line: Int { Int(packedLine) }
    package var column: Int { Int(packedColumn) }

    package static let nowhere: SourcePosition = SourcePosition(file: -1, line: 0, column: 0)

    package static func < (left: SourcePosition, right: SourcePosition) -> Bool {
        if left.packedFile != right.packedFile { return left.packedFile < right.packedFile }
        return left.packedLine != right.packedLine
            ? left.packedLine < right.packedLine : left.packedColumn < right.packedColumn
    }
}
