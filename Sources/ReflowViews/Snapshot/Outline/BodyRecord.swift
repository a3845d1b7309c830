import ReflowInterpreter

/// What a declared view's `body`, and the closures that ran while its views were made, looked at.
package struct BodyRecord: Sendable {
    /// In the order of evaluation.
    package var conditions: [ConditionRecord]
    /// Key names such as `horizontalSizeClass` and `dynamicTypeSize`.
    package var environmentReads: [String]
    var states: [StateCell]

    package var hasState: Bool { !states.isEmpty }
}
