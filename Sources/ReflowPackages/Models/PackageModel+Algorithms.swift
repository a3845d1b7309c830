/// Small packages whose own source runs, for when it is absent.
extension PackageModel {
    /// The results are arrays, where the package's are lazy.
    static let algorithms: PackageModel = PackageModel(
        name: "Algorithms", landmark: nil,
        source: #"""
            public extension Sequence {
                func uniqued() -> [Element] { uniqued(on: { $0 }) }
                func uniqued(on projection: (Element) -> Untyped) -> [Element] {
                    var seen = Set<AnyHashable>()
                    return filter { seen.insert(projection($0)).inserted }
                }
                func compacted() -> [Untyped] { compactMap { $0 } }
                func adjacentPairs() -> [(Element, Element)] { Array(zip(self, dropFirst())) }
                func interspersed(with separator: Element) -> [Element] { Array(flatMap { [separator, $0] }.dropFirst()) }
                func striding(by step: Int) -> [Element] { enumerated().filter { $0.offset % step == 0 }.map(\.element) }
                func grouped(by key: (Element) -> Untyped) -> Untyped { Dictionary(grouping: self, by: key) }
                func keyed(by key: (Element) -> Untyped) -> Untyped { Dictionary(map { (key($0), $0) }) { $1 } }
                func min(count: Int) -> [Element] { Array(sorted().prefix(count)) }
                func max(count: Int) -> [Element] { Array(sorted().suffix(count)) }
                func partitioned(by test: (Element) -> Bool) -> (falseElements: [Element], trueElements: [Element]) {
                    (filter { !test($0) }, filter(test))
                }
                func firstNonNil(_ transform: (Element) -> Untyped) -> Untyped? {
                    for element in self { if let result = transform(element) { return result } }
                    return nil
                }
            }

            public extension Collection {
                func indexed() -> [(index: Index, element: Element)] { indices.map { (index: $0, element: self[$0]) } }
                func chunked(by belong: (Element, Element) -> Bool) -> [Untyped] {
                    var (chunks, start) = ([Untyped](), startIndex)
                    for (last, next) in indices.adjacentPairs() where !belong(self[last], self[next]) {
                        chunks.append(self[start..<next])
                        start = next
                    }
                    if !isEmpty { chunks.append(self[start..<endIndex]) }
                    return chunks
                }
                func chunked(on projection: (Element) -> Untyped) -> [Untyped] {
                    chunked(by: { projection($0) == projection($1) }).map { (projection($0.first!), $0) }
                }
                func chunks(ofCount size: Int) -> [Untyped] { stride(from: 0, to: count, by: size).map { dropFirst($0).prefix(size) } }
                func windows(ofCount size: Int) -> [Untyped] {
                    stride(from: 0, through: count - size, by: 1).map { dropFirst($0).prefix(size) }
                }
            }

            public func chain(_ first: Untyped, _ second: Untyped) -> [Untyped] { Array(first) + Array(second) }
            public func product(_ first: Untyped, _ second: Untyped) -> [Untyped] { first.flatMap { one in second.map { (one, $0) } } }
            """#)

    static let tagged: PackageModel = PackageModel(
        name: "Tagged", landmark: nil,
        source: #"""
            @dynamicMemberLookup
            public struct Tagged<Tag, RawValue>: RawRepresentable, Hashable, Comparable, Codable, CustomStringConvertible,
                ExpressibleByIntegerLiteral, ExpressibleByStringLiteral
            {
                public var rawValue: RawValue
                public init() { rawValue = UUID() }
                public init(_ rawValue: RawValue) { self.rawValue = rawValue }
                public init(rawValue: RawValue) { self.rawValue = rawValue }
                public init(integerLiteral value: RawValue) { rawValue = value }
                public init(stringLiteral value: RawValue) { rawValue = value }
                public var description: String { String(describing: rawValue) }
                public subscript(dynamicMember path: Untyped) -> Untyped { rawValue[keyPath: path] }
                public static func < (left: Tagged, right: Tagged) -> Bool { left.rawValue < right.rawValue }
            }
            """#)
}
