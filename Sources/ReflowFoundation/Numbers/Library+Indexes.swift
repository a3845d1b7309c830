import Foundation
import ReflowInterpreter

extension IndexSet: NativeValue {
    package static let typeName: Symbol = "IndexSet"

    package var bulk: Int { rangeView.count }
    package var nativeDescription: String { "\(count) indexes" }
    package var hashText: String { Array(rangeView).description }

    package static func adapt(_ value: Value, in interpreter: Interpreter) throws -> IndexSet? {
        try [Int].convert(value, in: interpreter).map { try IndexSet(checking: $0, in: interpreter) }
    }

    /// Each insertion may move all the ranges.
    fileprivate init(checking indexes: [Int], in interpreter: Interpreter) throws {
        try interpreter.charge(indexes.count * (8 + indexes.count / 64))
        self.init(try indexes.map(interpreter.checked(index:)))
    }
}

extension IndexPath: NativeValue {
    package static let typeName: Symbol = "IndexPath"

    package var bulk: Int { count }

    package static func adapt(_ value: Value, in interpreter: Interpreter) throws -> IndexPath? {
        try [Int].convert(value, in: interpreter).map { IndexPath(indexes: $0) }
    }
}

extension NSRange: NativeValue {
    package static let typeName: Symbol = "NSRange"

    package var nativeDescription: String { "{\(location), \(length)}" }
}

extension Library {
    mutating func addIndexes() {
        bridge(IndexSet.self, conformances: ["BidirectionalCollection", "Hashable", "Codable"]) { $0.addMembers() }
        bridge(IndexPath.self, conformances: ["RandomAccessCollection", "Hashable", "Comparable"]) { $0.addMembers() }
        bridge(NSRange.self, conformances: ["Hashable"]) { $0.addMembers() }
        constant("NSNotFound") { _ in .int(NSNotFound) }
        function("NSMakeRange(_ location: Int, _ length: Int) -> NSRange") {
            try NSRange(location: $0.required(), length: $0.required()).asValue
        }
        extend("Range") { type in
            type.initializer("init?(_ range: NSRange, in text: String)") { call in
                let (range, text): (NSRange, Substring) = try (call.required(), call.required("in"))
                guard range.lies(within: text.base.utf16.count) else { return .null }
                return .optional(Range(range, in: text.base).map(text.value(of:)))
            }
        }
    }
}

extension NSRange {
    func lies(within count: Int) -> Bool {
        location >= 0 && length >= 0 && location <= count && length <= count - location
    }
}

extension Interpreter {
    fileprivate func checked(index: Int) throws -> Int {
        guard index >= 0, index < Int.max - 1 else { throw trap("an IndexSet cannot hold \(index)") }
        return index
    }

    fileprivate func indexes(in range: ValueRange) throws -> IndexSet {
        guard let lower = range.lower?.asInt, let upper = range.upper?.asInt else { throw Call.Mismatch() }
        return try IndexSet(integersIn: checked(index: lower)..<(checked(index: upper) + (range.isClosed ? 1 : 0)))
    }
}

extension Bridge<IndexSet> {
    fileprivate mutating func addMembers() {
        acceptLiterals()
        initializer("init(_ indexes: some Sequence = [])") { call in
            try IndexSet(
                checking: call.arguments.isEmpty ? [] : call.sequence().compactMap(\.asInt), in: call.interpreter)
        }
        initializer("init(integer: Int)") {
            try IndexSet(integer: $0.interpreter.checked(index: $0.required("integer")))
        }
        initializer("init(integersIn range: Range<Int>)") { try $0.interpreter.indexes(in: $0.required("integersIn")) }
        members.elements { call in
            let set: IndexSet = try call.this()
            try call.interpreter.allocate(set.count)
            return set.rangeView.joined().map(Value.int)
        }
        property("count: Int") { $0.count }
        property("isEmpty: Bool") { $0.isEmpty }
        property("first: Int?") { $0.first }
        property("last: Int?") { $0.last }
        method("contains(_ index: Int) -> Bool") { set, call in
            let index: Int = try call.required()
            return set.rangeView.contains { $0.contains(index) }
        }
        mutatingMethod("insert(_ index: Int)") { _ = try $0.insert($1.interpreter.checked(index: $1.required())) }
        mutatingMethod("remove(_ index: Int)") { _ = try $0.remove($1.interpreter.checked(index: $1.required())) }
        mutatingMethod("insert(integersIn range: Range<Int>)") {
            try $0.formUnion($1.interpreter.indexes(in: $1.required("integersIn")))
        }
        mutatingMethod("removeAll()") { set, _ in set.removeAll() }
        method("union(_ other: IndexSet) -> IndexSet", inPlace: "formUnion") { try $0.union($1.required()) }
        method("intersection(_ other: IndexSet) -> IndexSet", inPlace: "formIntersection") {
            try $0.intersection($1.required())
        }
        method("subtracting(_ other: IndexSet) -> IndexSet", inPlace: "subtract") { try $0.subtracting($1.required()) }
    }
}

extension Bridge<IndexPath> {
    fileprivate mutating func addMembers() {
        acceptLiterals()
        initializer("init(indexes: [Int] = [])") { try IndexPath(indexes: $0.required("indexes") as [Int]) }
        initializer("init(index: Int)") { try IndexPath(index: $0.required("index")) }
        initializer("init(row: Int, section: Int); init(item: Int, section: Int)") {
            try IndexPath(indexes: [$0.required("section"), $0.required($0.arguments.first?.label)] as [Int])
        }
        members.elements { try $0.this(IndexPath.self).map(Value.int) }
        property("section: Int") { $0.first ?? 0 }
        property("row: Int; item: Int") { $0.dropFirst().first ?? 0 }
        method("appending(_ index: Int) -> IndexPath", inPlace: "append") { try $0.appending($1.required() as Int) }
        operation("< (left: IndexPath, right: IndexPath) -> Bool") { (left: IndexPath, right: IndexPath) in left < right
        }
    }
}

extension Bridge<NSRange> {
    fileprivate mutating func addMembers() {
        initializer("init(location: Int = 0, length: Int = 0)") {
            try NSRange(location: $0.required("location"), length: $0.required("length"))
        }
        initializer("init(_ range: Range<Int>)") { call in
            let range: Range<Int> = try call.required()
            return NSRange(location: range.lowerBound, length: range.upperBound &- range.lowerBound)
        }
        initializer("init(_ range: Range<String.Index>, in text: String)") { call in
            let (range, text): (ValueRange, Substring) = try (call.required(), call.required("in"))
            return try NSRange(text.range(range, in: call.interpreter), in: text)
        }
        field("location: Int", \.location)
        field("length: Int", \.length)
        property("lowerBound: Int") { $0.location }
        property("upperBound: Int") { $0.location &+ $0.length }
        method("contains(_ index: Int) -> Bool") { range, call in
            let index: Int = try call.required()
            return index >= range.location && index &- range.location < range.length
        }
    }
}
