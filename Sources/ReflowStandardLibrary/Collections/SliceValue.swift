import ReflowInterpreter

/// Part of a collection of source's own, whose indices are not integers.
struct SliceValue: NativeValue {
    static let typeName: Symbol = "Slice"
    let base: Value
    let start: Value
    let end: Value
    let elements: [Value]

    var nativeDescription: String { "Slice(\(base.summary))" }
    var bulk: Int { elements.count }

    static func define(_ type: inout NativeMembers) {
        type.elements { try $0.this(SliceValue.self).elements }
        type.reading("base", cost: .constant) { (slice: SliceValue) in slice.base }
        type.reading("startIndex", cost: .constant) { (slice: SliceValue) in slice.start }
        type.reading("endIndex", cost: .constant) { (slice: SliceValue) in slice.end }
        type.method("index(after: Index) -> Index; index(before: Index) -> Index", cost: .constant) { call in
            try call.moving(call.requiredValue(call.arguments[0].label), by: call.has("after") ? 1 : -1)
        }
        type.subscripting("subscript(_ index: Index)") { call in
            if case .range = call.peek() { throw Call.Mismatch() }
            return try call.interpreter.index(call.this(SliceValue.self).base, call.rest())
        }
    }
}
