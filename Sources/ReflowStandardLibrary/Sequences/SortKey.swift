import ReflowInterpreter

/// `KeyPathComparator` and `SortDescriptor`.
package struct SortKey: NativeValue {
    package static let typeName: Symbol = "KeyPathComparator"

    let path: MemberChain
    let isReversed: Bool

    package static func isOrdered(_ left: Value, _ right: Value, by keys: [SortKey], in interpreter: Interpreter) throws
        -> Bool
    {
        for key in keys {
            let sides: [Value] = try [left, right].map { try interpreter.follow(key.path.steps[...], from: $0) }
            if try interpreter.equals(sides[0], sides[1]) { continue }
            return try (sides[0].isNil || (!sides[1].isNil && interpreter.isLess(sides[0], sides[1]))) != key.isReversed
        }
        return false
    }
}

extension Library {
    mutating func addComparators() {
        define(SortKey.typeName, generics: ["Compared"]) { type in
            type.initializer("init(_ keyPath: AnyKeyPath, order: SortOrder = .forward)") { call in
                SortKey(
                    path: try call.required(),
                    isReversed: try call.interpreter.describe(call.required("order")) == "reverse"
                ).asValue
            }
        }
        alias("SortDescriptor", for: SortKey.typeName)
    }
}
