package struct Argument: Sendable {
    package var label: Symbol?
    /// After a call, an `inout` parameter's final value is here.
    package var value: Value
    /// Whether it is a closure written after the parentheses.
    package var isTrailing: Bool
    package var isInout: Bool = false
    /// Whether the value is a function that evaluates the argument, for an `@autoclosure`.
    var isDeferred: Bool = false

    /// Whether it is a trailing closure with no label, which any parameter that is a function may take.
    var isBareClosure: Bool { isTrailing && label == nil }

    package init(_ value: Value, label: Symbol? = nil, isTrailing: Bool = false) {
        self.label = label
        self.value = value
        self.isTrailing = isTrailing
    }
}
