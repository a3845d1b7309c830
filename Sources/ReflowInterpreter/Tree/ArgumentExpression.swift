struct ArgumentExpression: Sendable {
    var label: Symbol?
    let value: Expression
    var isTrailing: Bool = false
    var isInout: Bool = false
    /// Set for one call, when the parameter is an `@autoclosure`.
    var isDeferred: Bool = false
}
