/// What an interpreter knows of the work that it is in the middle of.
struct WorkContext {
    var work: ScheduledWork?
    var task: SourceTask?
    var taskLocals: [UInt64: Value] = [:]
    /// The outermost object whose initializer is running.
    var maker: UInt64?
    /// The depth of the call that is evaluating a statement with `await`.
    var awaitingDepth: Int = -1
    /// How many calls in such statements have given an unknown value.
    var unknownResults: Int = 0
}
