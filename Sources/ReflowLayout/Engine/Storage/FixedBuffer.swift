/// A fixed number of elements that never move, and can be changed through a constant. Every index is checked in debug
/// builds.
///
/// Layout is re-entrant and touches its storage a few times a node, so arrays in a class would spend most of the time on
/// exclusivity and uniqueness checks. The engine benchmark measures the result. The owner calls `deallocate`.
struct FixedBuffer<Element> {
    let count: Int
    private let start: UnsafeMutablePointer<Element>

    init(repeating value: Element, count: Int) {
        self.count = count
        start = .allocate(capacity: count)
        start.initialize(repeating: value, count: count)
    }

    init(_ elements: [Element]) {
        count = elements.count
        start = .allocate(capacity: count)
        start.initialize(from: elements, count: count)
    }

    /// Room that the owner writes before it reads, so that memory which is never needed is never touched.
    init(uninitializedCount count: Int) where Element: BitwiseCopyable {
        self.count = count
        start = .allocate(capacity: count)
    }

    func deallocate() { start.deinitialize(count: count).deallocate() }

    subscript(index: Int) -> Element {
        @inline(__always) unsafeAddress { UnsafePointer(address(of: index)) }
        @inline(__always) nonmutating unsafeMutableAddress { address(of: index) }
    }

    /// A view of some elements, whose own indices start at zero and are checked in debug builds too.
    @inline(__always)
    func slice(from first: Int, count length: Int) -> UnsafeBufferPointer<Element> {
        assert(first >= 0 && length >= 0 && first + length <= count, "The slice lies outside the buffer.")
        return UnsafeBufferPointer(start: start + first, count: length)
    }

    @inline(__always)
    private func address(of index: Int) -> UnsafeMutablePointer<Element> {
        assert(index >= 0 && index < count, "The index lies outside the buffer.")
        return start + index
    }
}
