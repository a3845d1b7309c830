import ReflowInterpreter

/// The feeding end of an `AsyncStream`.
struct StreamFeed: LiveValue {
    static let typeName: Symbol = "AsyncStream.Continuation"

    private let channel: Channel
    private let element: RuntimeType?
    fileprivate let onTermination: Stored<Function?>

    init(of element: RuntimeType? = nil, buffering: Channel.Buffering = .unbounded, in interpreter: Interpreter) {
        channel = Channel(buffering: buffering, in: interpreter)
        self.element = element
        onTermination = Stored(nil, in: interpreter)
    }

    var serial: UInt64 { channel.serial }

    /// Gives the `YieldResult`.
    @discardableResult
    func yield(_ value: Value, in interpreter: Interpreter) throws -> Value {
        guard !channel.isClosed(in: interpreter) else { return Value(YieldResult(caseName: "terminated", payload: [])) }
        let dropped = try channel.put(.success(.wrapped(interpreter.typed(value, as: element))), in: interpreter)?.get()
        let payload: Value = dropped?.unwrappedOnce ?? .int(channel.room(in: interpreter))
        return Value(YieldResult(caseName: dropped == nil ? "enqueued" : "dropped", payload: [payload]))
    }

    func finish(throwing error: Value? = nil, isCancelled: Bool = false, in interpreter: Interpreter) throws {
        if let error {
            channel.put(.failure(ThrownError(value: error, position: interpreter.position)), in: interpreter)
        }
        channel.close(in: interpreter)
        guard let handler = interpreter.change(onTermination, { $0.take() }) else { return }
        let reason = MemberChain([.member(isCancelled ? "cancelled" : "finished")], at: .nowhere)
        _ = try interpreter.invoke(handler, with: .implicit(reason))
    }

    /// Cancelling the task that reads a stream ends the stream.
    @Sendable func next(in interpreter: Interpreter) throws -> Value {
        try interpreter.handlingCancellation {
            try channel.take(waitingFor: "a stream's next value", in: interpreter)
        } with: {
            try finish(isCancelled: true, in: $0)
        }
    }

    func stream(named name: Symbol) -> Value {
        Value(AsyncSource(typeName: name, serial: serial) { _ in next })
    }
}

private struct YieldResult: NativeCase {
    static let typeName: Symbol = "AsyncStream.Continuation.YieldResult"

    let caseName: Symbol
    let payload: [Value]

    var nativeDescription: String {
        caseName.text + payload.map { "(\(caseName == "enqueued" ? "remaining: " : "")\($0.summary))" }.joined()
    }
}

extension Library {
    mutating func addStreams() {
        let policy: String = "bufferingPolicy: BufferingPolicy = .unbounded"
        for name: Symbol in ["AsyncStream", "AsyncThrowingStream"] {
            define(name, conformances: ["AsyncSequence"]) { type in
                AsyncSource.defineIteration(&type)
                type.initializer("init(unfolding: () async throws -> Element?, onCancel: (() -> Void)? = nil)") {
                    call in
                    // Without a label, only the number of its parameters tells which closure this is.
                    let (produce, onCancel) = (try call.requiredClosure("unfolding"), call.closure("onCancel"))
                    return Value(
                        AsyncSource(named: name, in: call.interpreter) { _ in
                            { interpreter in
                                guard interpreter.isCancelled else {
                                    return try interpreter.awaiting {
                                        try interpreter.invoke(produce)
                                    } then: { result, _ in
                                        try result.get().asOptional
                                    }
                                }
                                if let onCancel { _ = try interpreter.invoke(onCancel) }
                                return .null
                            }
                        })
                }
                type.initializer(
                    "init(_ type: Element.Type = Element.self, \(policy), _ build: (AsyncStream.Continuation) -> Void)"
                ) { call in
                    let feed: StreamFeed = call.feed(of: nil)
                    let build: Function = try call.requiredClosure()
                    guard build.parameterCount != 0 else { throw Call.Mismatch() }
                    _ = try call.interpreter.invoke(build, with: Value(feed))
                    return feed.stream(named: name)
                }
                type.staticMethod(
                    "makeStream(of: Element.Type = Element.self, throwing _: Failure.Type = Error.self, \(policy))"
                ) { call in
                    let feed: StreamFeed = call.feed(of: "of")
                    return .tuple(Tuple([feed.stream(named: name), Value(feed)], labels: ["stream", "continuation"]))
                }
            }
        }
        define(StreamFeed.typeName) { type in
            type.method("yield(); yield(_ value: Element)", cost: .constant, keepsOptionals: true) {
                try $0.this(StreamFeed.self).yield($0.value() ?? .void, in: $0.interpreter)
            }
            type.action("yield(with: Result)") { (feed: StreamFeed, call) in
                switch try call.result("with") {
                case .success(let value): try feed.yield(value, in: call.interpreter)
                case .failure(let error): try feed.finish(throwing: error.value, in: call.interpreter)
                }
            }
            type.action("finish(throwing: Error? = nil)") { (feed: StreamFeed, call) in
                try feed.finish(throwing: call.optional("throwing"), in: call.interpreter)
            }
            type.property("onTermination", isMutating: false) { call in
                .optional(call.interpreter[try call.this(StreamFeed.self).onTermination].map(Value.function))
            } set: { call, value in
                let handler: Function? = Function.convert(value, in: call.interpreter)
                call.interpreter.change(try call.this(StreamFeed.self).onTermination) { $0 = handler }
            }
        }
        define(YieldResult.typeName)
        alias("AsyncThrowingStream.Continuation", for: StreamFeed.typeName)
    }
}

extension Call {
    fileprivate mutating func feed(of label: Symbol?) -> StreamFeed {
        var element: RuntimeType? = typeArgument(0)
        if case .type(let type) = peek(label) { (element, _) = (type, value(label)) }
        return StreamFeed(of: element, buffering: Channel.Buffering(value("bufferingPolicy")), in: interpreter)
    }
}
