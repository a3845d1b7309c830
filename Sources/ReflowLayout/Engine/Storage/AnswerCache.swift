/// The sizes and guides that each node has answered, by proposal.
///
/// Nested stacks probe their children several times each, so a cache that forgot would make depth exponential. Each
/// node has a linked list in one arena, which is emptied at a stroke.
struct AnswerCache {
    /// What was asked: a size or a guide, in which container.
    struct Question: Equatable, BitwiseCopyable {
        var proposal: ProposedSize
        /// A guide's code, or -1 for the size.
        var guide: Int32
        var container: Int32
    }

    private struct Entry: BitwiseCopyable {
        var question: Question
        var answer: Size
        var next: Int32
    }

    private struct Head {
        var generation: UInt32
        var entry: Int32
    }

    /// The most answers that one layout may need, which bounds its time and memory.
    static var limit: Int { 6_000_000 }

    private let nodeCount: Int
    private let heads: FixedBuffer<Head>
    private var entries: FixedBuffer<Entry>

    private var count: Int = 0
    private var generation: UInt32 = 1

    init(nodeCount: Int) {
        self.nodeCount = nodeCount
        heads = FixedBuffer(repeating: Head(generation: 0, entry: -1), count: nodeCount)
        entries = FixedBuffer(uninitializedCount: 64)
    }

    func deallocate() {
        heads.deallocate()
        entries.deallocate()
    }

    /// Whether replaced nodes have left so many dead entries that starting again is cheaper.
    var isCrowded: Bool { count > min(Self.limit / 2, 16 * nodeCount + 4096) }

    func answer(of node: Int, to question: Question) -> Size? {
        var index: Int32 = firstEntry(of: node)
        while index >= 0 {
            if entries[Int(index)].question == question { return entries[Int(index)].answer }
            index = entries[Int(index)].next
        }
        return nil
    }

    mutating func remember(_ answer: Size, of node: Int, to question: Question) throws {
        if count == entries.count { try grow(for: node) }
        entries[count] = Entry(question: question, answer: answer, next: firstEntry(of: node))
        heads[node] = Head(generation: generation, entry: Int32(truncatingIfNeeded: count))
        count += 1
    }

    func forget(_ node: Int) { heads[node].entry = -1 }

    mutating func removeAll() {
        count = 0
        generation &+= 1
    }

    private func firstEntry(of node: Int) -> Int32 { heads[node].generation == generation ? heads[node].entry : -1 }

    private mutating func grow(for node: Int) throws {
        guard entries.count < Self.limit else {
            throw LayoutError(node: NodeID(node), cause: .tooManyMeasurements(limit: Self.limit))
        }
        let larger = FixedBuffer<Entry>(uninitializedCount: min(Self.limit, entries.count * 4))
        for index in 0..<count { larger[index] = entries[index] }
        entries.deallocate()
        entries = larger
    }
}
