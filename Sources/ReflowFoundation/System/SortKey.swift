import Foundation
import ReflowInterpreter

/// A `KeyPathComparator` or a `SortDescriptor`.
package struct SortKey: NativeValue {
    package static let typeName: Symbol = "KeyPathComparator"

    package var typeName: Symbol = Self.typeName
    let path: MemberChain
    var order: SortOrder = .forward
    var texts: TextOrder = .lexical

    /// As a `SortDescriptor` sorts.
    package init(descriptor path: MemberChain, isReversed: Bool) {
        self.init(path, order: isReversed ? .reverse : .forward, texts: .localizedStandard)
        typeName = "SortDescriptor"
    }

    init(_ path: MemberChain, order: SortOrder, texts: TextOrder) {
        self.path = path
        self.order = order
        self.texts = texts
    }

    package var nativeDescription: String { "\(typeName)(\\\(path.text), \(order.nativeDescription))" }

    package func isSame(as other: any NativeValue) -> Bool {
        nativeDescription == other.nativeDescription && texts == (other as? SortKey)?.texts
    }

    /// A comparator of strings sorts them by themselves.
    package static func adapt(_ value: Value, in interpreter: Interpreter) -> SortKey? {
        value.native(TextOrder.self).map { SortKey(MemberChain([], at: .nowhere), order: .forward, texts: $0) }
    }

    package static func sort(_ elements: [Value], by keys: [SortKey], in interpreter: Interpreter) throws -> [Value] {
        guard !keys.isEmpty else { return elements }
        let rows = try elements.map { element in
            try (element, keys.map { try interpreter.get($0.path.steps, of: element) })
        }
        return try rows.sorted { left, right in
            for (index, key) in keys.enumerated() {
                let result = try key.compare(left.1[index], right.1[index], in: interpreter)
                if result != .orderedSame { return (result == .orderedAscending) == (key.order == .forward) }
            }
            return false
        }.map(\.0)
    }

    /// `nil` comes first.
    private func compare(_ left: Value, _ right: Value, in interpreter: Interpreter) throws -> ComparisonResult {
        if texts != .lexical, let first = left.asString, let second = right.asString {
            return try interpreter.collate(first, second, options: texts == .localized ? [] : .finder)
        }
        if try interpreter.equals(left, right) { return .orderedSame }
        if left.isNil || right.isNil { return left.isNil ? .orderedAscending : .orderedDescending }
        return try left.asBool.map { !$0 } ?? interpreter.isLess(left, right) ? .orderedAscending : .orderedDescending
    }
}

/// `String.StandardComparator`.
enum TextOrder: Choice {
    case lexical, localized, localizedStandard

    static let choices: Choices<Self> = Choices(
        "String.StandardComparator",
        ["lexical": .lexical, "localized": .localized, "localizedStandard": .localizedStandard])
}

extension SortOrder: Choice {
    package static let choices: Choices<Self> = Choices("SortOrder", ["forward": .forward, "reverse": .reverse])
}

extension Library {
    mutating func addSorting() {
        define(choices: SortOrder.self)
        define(choices: TextOrder.self)
        for (name, texts) in ["KeyPathComparator": .lexical, "SortDescriptor": .localizedStandard]
            as KeyValuePairs<Symbol, TextOrder>
        {
            bridge(name, as: SortKey.self, conformances: ["Hashable", "SortComparator"]) { type in
                type.initializer(
                    "init(_ path: AnyKeyPath, comparator: String.StandardComparator? = nil, order: SortOrder = .forward)"
                ) { call in
                    var key = try SortKey(
                        call.required(), order: call.required("order"), texts: call.optional("comparator") ?? texts)
                    key.typeName = name
                    return key
                }
                type.field("order: SortOrder", \.order)
            }
        }
        extend("Sequence") { type in
            type.method("sorted(using comparators: Any) -> [Element]", inPlace: "sort") { call in
                let given: Value = try call.required("using")
                let list =
                    given.isArray ? given : .array([try call.interpreter.resolved(given, as: TextOrder.typeName)])
                guard let keys = try [SortKey].convert(list, in: call.interpreter) else { throw Call.Mismatch() }
                return try .array(SortKey.sort(call.elements(), by: keys, in: call.interpreter))
            }
        }
    }
}
