/// A hash table keyed by a symbol's ready-made hash. Every name in running source goes through one.
struct SymbolTable<Element> {
    private struct Bucket {
        var key: UInt64 = 0
        var index: Int = -1
    }

    private var buckets: [Bucket] = []
    private(set) var values: [Element] = []
    private(set) var keys: [Symbol] = []

    subscript(name: Symbol) -> Element? {
        @inline(__always) get { self[key: name.key] }
        set {
            guard let newValue else { return }
            update(name, default: newValue) { $0 = newValue }
        }
    }

    subscript(key key: UInt64) -> Element? {
        @inline(__always) get {
            let index: Int = index(of: key)
            return index < 0 ? nil : values[index]
        }
        set { self[Symbol(key: key)] = newValue }
    }

    mutating func update(_ name: Symbol, default initial: @autoclosure () -> Element, _ change: (inout Element) -> Void)
    {
        var index: Int = index(of: name.key)
        if index < 0 {
            index = values.count
            values.append(initial())
            keys.append(name)
            if values.count * 2 > buckets.count { grow() } else { place(name.key, index) }
        }
        change(&values[index])
    }

    @inline(__always)
    private func index(of key: UInt64) -> Int {
        guard !buckets.isEmpty else { return -1 }
        var slot = Int(truncatingIfNeeded: key) & (buckets.count - 1)
        while buckets[slot].index >= 0, buckets[slot].key != key { slot = (slot + 1) & (buckets.count - 1) }
        return buckets[slot].index
    }

    private mutating func place(_ key: UInt64, _ index: Int) {
        var slot = Int(truncatingIfNeeded: key) & (buckets.count - 1)
        while buckets[slot].index >= 0 { slot = (slot + 1) & (buckets.count - 1) }
        buckets[slot] = Bucket(key: key, index: index)
    }

    private mutating func grow() {
        buckets = Array(repeating: Bucket(), count: max(16, buckets.count * 4))
        for (index, name) in keys.enumerated() { place(name.key, index) }
    }
}

extension SymbolTable: Sendable where Element: Sendable {}
