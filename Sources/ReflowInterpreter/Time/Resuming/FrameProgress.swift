/// How far a call that may have to wait has got.
///
/// It lists each finished statement and expression whose parent has not finished. To go on after a wait, the body is
/// walked again from the top: all that is on the list is passed over, which leads straight to the place that waited.
///
/// It is a class so that other frames stay small. Only the one running call uses it: a wait keeps a `SuspendedFrame`.
final class FrameProgress: @unchecked Sendable {
    enum Step: Sendable {
        case value(Value)
        case flow(Flow)
        case thrown(any Error)
        /// The index of a loop's element.
        case round(Int)
    }

    /// The way back to the expression that waited.
    struct Return: Sendable {
        var steps: [ObjectIdentifier: Step]
        let suspended: SuspendedFrame
        let ending: CallEnding
    }

    var finished: [(node: ObjectIdentifier, step: Step)] = []
    /// Set where only an `@autoclosure` argument is being evaluated, and not the whole body.
    let argument: Expression?
    var way: Return?
    /// Set while a node that is being followed is handed back to plain evaluation.
    var isHandingBack: Bool = false
    var isSuspended: Bool = false

    init(argument: Expression? = nil) { self.argument = argument }

    func note(_ step: Step, of node: AnyObject, replacingFrom mark: Int) {
        finished.removeSubrange(mark...)
        finished.append((ObjectIdentifier(node), step))
    }

    func takeEarlierStep(of node: AnyObject) -> Step? {
        way?.steps.removeValue(forKey: ObjectIdentifier(node))
    }
}

/// A call in the middle of a wait.
struct SuspendedFrame: Sendable {
    let code: Code
    let generics: GenericContext
    let slots: [Value]
    let finished: [(node: ObjectIdentifier, step: FrameProgress.Step)]
    let argument: Expression?
    /// The call, or the read of a property, whose result it waits for.
    let expression: Expression
}
