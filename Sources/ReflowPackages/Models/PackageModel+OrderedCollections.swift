/// swift-collections, whose own source rests on pointers.
extension PackageModel {
    static let collections: PackageModel = PackageModel(
        name: "Collections", landmark: "OrderedCollections reexports.swift",
        source: #"""
            @_exported import OrderedCollections
            """#)

    static let orderedCollections: PackageModel = PackageModel(
        name: "OrderedCollections", landmark: "OrderedSet.swift",
        source: #"""
            public struct OrderedSet<Element: Hashable>: RandomAccessCollection, ExpressibleByArrayLiteral, Hashable {
                public private(set) var elements: [Element] = []
                private var members: Set<Element> = []

                public init(minimumCapacity: Int = 0) {}
                public init<S: Sequence>(_ elements: S) where S.Element == Element { append(contentsOf: elements) }
                public init(arrayLiteral elements: Element...) { append(contentsOf: elements) }

                public var startIndex: Int { 0 }
                public var endIndex: Int { elements.count }
                public var count: Int { elements.count }
                public var isEmpty: Bool { elements.isEmpty }
                public subscript(position: Int) -> Element { elements[position] }
                public func makeIterator() -> Untyped { elements.makeIterator() }
                public func contains(_ member: Element) -> Bool { members.contains(member) }
                public static func == (left: OrderedSet, right: OrderedSet) -> Bool { left.elements == right.elements }
                public func hash(into hasher: inout Hasher) { hasher.combine(elements) }

                @discardableResult public mutating func append(_ member: Element) -> (inserted: Bool, index: Int) {
                    insert(member, at: elements.count)
                }
                public mutating func append(contentsOf others: Untyped) { for member in others { append(member) } }
                @discardableResult public mutating func insert(_ member: Element, at index: Int) -> (inserted: Bool, index: Int) {
                    guard members.insert(member).inserted else { return (false, elements.firstIndex(of: member)!) }
                    elements.insert(member, at: index)
                    return (true, index)
                }
                @discardableResult public mutating func remove(_ member: Element) -> Element? {
                    guard let index = elements.firstIndex(of: member) else { return nil }
                    return remove(at: index)
                }
                @discardableResult public mutating func remove(at index: Int) -> Element {
                    members.remove(elements[index])
                    return elements.remove(at: index)
                }
                public mutating func removeAll(keepingCapacity: Bool = false) { (elements, members) = ([], []) }
                public mutating func removeAll(where test: (Element) -> Bool) { self = filter { !test($0) } }
                public mutating func sort(by order: (Element, Element) -> Bool) { elements.sort(by: order) }
                public mutating func formUnion(_ others: Untyped) { append(contentsOf: others) }
                public mutating func subtract(_ others: Untyped) { self = subtracting(others) }
                public func filter(_ test: (Element) -> Bool) -> OrderedSet { OrderedSet(elements.filter(test)) }
                public func union(_ others: Untyped) -> OrderedSet { OrderedSet(elements + Array(others)) }
                public func intersection(_ others: Untyped) -> OrderedSet { filter { others.contains($0) } }
                public func subtracting(_ others: Untyped) -> OrderedSet { filter { !others.contains($0) } }
            }

            /// A dictionary's `values` are an array here.
            public extension Array { var elements: [Element] { self } }

            public struct OrderedDictionary<Key: Hashable, Value>: Sequence, ExpressibleByDictionaryLiteral, Equatable {
                public private(set) var keys = OrderedSet<Key>()
                private var table: [Key: Value] = [:]

                public init(minimumCapacity: Int = 0) {}
                public init(dictionaryLiteral pairs: (Key, Value)...) { self.init(uniqueKeysWithValues: pairs) }
                public init(uniqueKeysWithValues pairs: Untyped) { for (key, value) in pairs { updateValue(value, forKey: key) } }
                public init(uniqueKeys keys: Untyped, values: Untyped) { self.init(uniqueKeysWithValues: zip(keys, values)) }
                public init(_ pairs: Untyped, uniquingKeysWith combine: (Value, Value) -> Value) {
                    for (key, value) in pairs { updateValue(table[key].map { combine($0, value) } ?? value, forKey: key) }
                }
                public init(grouping values: Untyped, by key: (Untyped) -> Key) {
                    for value in values { self[key(value), default: []].append(value) }
                }

                public var values: [Value] { keys.elements.map { table[$0]! } }
                public var elements: [(key: Key, value: Value)] { keys.elements.map { (key: $0, value: table[$0]!) } }
                public var count: Int { table.count }
                public var isEmpty: Bool { table.isEmpty }
                public func makeIterator() -> Untyped { elements.makeIterator() }
                public func index(forKey key: Key) -> Int? { keys.elements.firstIndex(of: key) }

                public subscript(key: Key) -> Value? {
                    get { table[key] }
                    set { if let newValue { updateValue(newValue, forKey: key) } else { removeValue(forKey: key) } }
                }
                public subscript(key: Key, default fallback: Value) -> Value {
                    get { table[key] ?? fallback }
                    set { updateValue(newValue, forKey: key) }
                }
                @discardableResult public mutating func updateValue(_ value: Value, forKey key: Key) -> Value? {
                    if table[key] == nil { keys.append(key) }
                    return table.updateValue(value, forKey: key)
                }
                @discardableResult public mutating func removeValue(forKey key: Key) -> Value? {
                    keys.remove(key)
                    return table.removeValue(forKey: key)
                }
                public mutating func removeAll(keepingCapacity: Bool = false) { self = OrderedDictionary() }
                public func filter(_ test: ((key: Key, value: Value)) -> Bool) -> OrderedDictionary {
                    OrderedDictionary(uniqueKeysWithValues: elements.filter(test))
                }
                public func mapValues(_ change: (Value) -> Untyped) -> Untyped {
                    OrderedDictionary<Key, Untyped>(uniqueKeys: keys, values: values.map(change))
                }
            }
            """#)
}
