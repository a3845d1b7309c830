/// The way between a text's byte offsets and its lines and columns, which count from 1.
struct LineTable {
    private let starts: [Int]

    init(_ text: String) {
        starts = [0] + text.utf8.enumerated().filter { $0.element == UInt8(ascii: "\n") }.map { $0.offset + 1 }
    }

    func offset(line: Int, column: Int) -> Int { starts[min(max(line, 1), starts.count) - 1] + column - 1 }

    func place(of offset: Int) -> (line: Int, column: Int) {
        let index = starts.lastIndex { $0 <= offset } ?? 0
        return (index + 1, offset - starts[index] + 1)
    }
}
