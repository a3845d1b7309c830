import ReflowInterpreter

/// The receiving end of a subscription. Its demand is unlimited, as that of `sink` is.
struct Subscriber: LiveValue {
    static let typeName: Symbol = "AnySubscriber"

    typealias Receiving = @Sendable (Value, Interpreter) throws -> Void
    /// It gets the failure, if there was one.
    typealias Completing = @Sendable (Value?, Interpreter) throws -> Void

    let subscription: Subscription
    let receive: Receiving
    let complete: Completing

    var serial: UInt64 { subscription.serial }

    func send(_ value: Value, in interpreter: Interpreter) throws {
        try interpreter.charge(6)
        guard subscription.isActive(in: interpreter) else { return }
        try interpreter.nested { try receive(value, interpreter) }
    }

    func finish(_ failure: Value? = nil, in interpreter: Interpreter) throws {
        guard subscription.isActive(in: interpreter) else { return }
        try subscription.cancel(in: interpreter)
        try interpreter.nested { try complete(failure, interpreter) }
    }

    func finish(with result: WorkResult, in interpreter: Interpreter) throws {
        switch result {
        case .success(let value):
            try send(value, in: interpreter)
            try finish(in: interpreter)
        case .failure(let error): try finish(error.value, in: interpreter)
        }
    }

    /// Subscribes to a publisher further up, for this subscriber. An error that a closure throws becomes its failure.
    @discardableResult
    func listen(
        to publisher: Publisher, in interpreter: Interpreter, receive: Receiving? = nil, complete: Completing? = nil
    )
        throws -> Subscription
    {
        @Sendable func failing(in interpreter: Interpreter, _ work: () throws -> Void) throws {
            do { try work() } catch let error as ThrownError { try finish(error.value, in: interpreter) }
        }
        let link = Subscriber(subscription: try subscription.upstream(in: interpreter)) { value, interpreter in
            try failing(in: interpreter) { try receive?(value, interpreter) ?? send(value, in: interpreter) }
        } complete: { failure, interpreter in
            try failing(in: interpreter) { try complete?(failure, interpreter) ?? finish(failure, in: interpreter) }
        }
        try publisher.subscribe(link, in: interpreter)
        return link.subscription
    }
}

/// `Subscribers.Completion`.
struct PublisherCompletion: NativeCase {
    static let typeName: Symbol = "Subscribers.Completion"

    let failure: Value?

    var caseName: Symbol { failure == nil ? "finished" : "failure" }
    var payload: [Value] { failure.map { [$0] } ?? [] }
    var nativeDescription: String { failure.map { "failure(\($0.summary))" } ?? "finished" }

    func isSame(as other: any NativeValue) -> Bool { nativeDescription == other.nativeDescription }
}
