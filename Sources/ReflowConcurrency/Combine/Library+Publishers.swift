import ReflowInterpreter

/// Publishers that start a chain, and subscribers that end one.
extension Library {
    mutating func addPublishers() {
        define("Publisher", generics: ["Output", "Failure"], isProtocol: true) { type in
            type.addSubscribing()
            type.addTransforms()
            type.addSelections()
            type.addRecoveries()
            type.addCombinations()
            type.addTiming()
        }
        define(Publisher.typeName, conformances: ["Publisher"], generics: ["Output", "Failure"]) { type in
            type.initializer("init(_ publisher: P)") { Value((try $0.required() as Publisher).erased) }
            type.method("connect() -> AnyCancellable") { Value(try $0.multicast().connect(in: $0.interpreter)) }
            type.method("autoconnect()") { Value(try $0.multicast().autoconnecting) }
            type.property("upstream") { Value(try $0.multicast().publisher) }
        }
        define("Publishers", Self.defineCombiningTypes)
        define("Subscribers")
        define(PublisherCompletion.typeName, conformances: ["Equatable"]) { type in
            type.constant("finished", PublisherCompletion(failure: nil))
            type.staticMethod("failure(_ error: Failure)") {
                Value(PublisherCompletion(failure: try $0.requiredValue()))
            }
        }
        define(Subscriber.typeName)
        addSources()
        addCancellables()
    }

    private mutating func addSources() {
        func source(
            _ name: Symbol, _ declarations: String, _ make: @escaping @Sendable (inout Call) throws -> Publisher
        ) {
            define(name, conformances: ["Publisher"]) { type in
                type.initializer(declarations, keepsOptionals: true) { call in
                    var publisher: Publisher = try make(&call)
                    publisher.typeName = name
                    return Value(publisher)
                }
            }
        }
        source("Just", "init(_ output: Output)") { call in
            try Publisher(
                sending: [call.interpreter.typed(call.requiredValue(), as: call.typeArgument(0))], in: call.interpreter)
        }
        source("Empty", "init(completeImmediately: Bool = true, outputType _: Any = (), failureType _: Any = ())") {
            call in
            try call.required("completeImmediately") ? Publisher(sending: [], in: call.interpreter) : .silent
        }
        source("Fail", "init(error: Failure); init(outputType _: Any, failure: Failure)") { call in
            let error: Value = try call.interpreter.typed(
                call.value("error") ?? call.requiredValue("failure"), as: call.typeArgument(1))
            return Publisher(serial: try call.interpreter.hash(of: error)) { try $0.finish(error, in: $1) }
        }
        source("Deferred", "init(createPublisher: () -> P)") { call in
            let make: Function = try call.requiredClosure("createPublisher")
            return Publisher(in: call.interpreter) { try $1.publisher($1.invoke(make)).subscribe($0, in: $1) }
        }
        source("Future", "init(_ attemptToFulfill: (Promise) -> Void)", Self.future)
        extend("Future") { type in
            type.property("value") { call in
                let interpreter: Interpreter = call.interpreter
                let next: AsyncSource.Next = try call.this(Publisher.self).values(in: interpreter).makeIterator(
                    interpreter)
                return try interpreter.awaiting {
                    try next(interpreter)
                } then: { result, _ in
                    try result.get().unwrappedOnce
                }
            }
        }
        extend("Sequence") {
            $0.property("publisher") { Value(try Publisher(sending: $0.elements(), in: $0.interpreter)) }
        }
        extend("Result") { type in
            type.property("publisher") { call in
                let (name, payload) = call.receiver.namedCase
                let result: WorkResult =
                    name == "failure" ? call.failure(payload.first ?? .void) : .success(payload.first ?? .void)
                return Value(Publisher(in: call.interpreter) { try $0.finish(with: result, in: $1) })
            }
        }
    }

    @Sendable private static func future(_ call: inout Call) throws -> Publisher {
        let interpreter: Interpreter = call.interpreter
        let (outcome, subject) = (Stored<WorkResult?>(nil, in: interpreter), Broadcast(in: interpreter))
        let (output, failure) = (call.typeArgument(0), call.typeArgument(1))
        let promise = Function { call in
            let interpreter: Interpreter = call.interpreter
            let result: WorkResult =
                switch try call.result() {
                case .success(let value): .success(try interpreter.typed(value, as: output))
                case .failure(let error): call.failure(try interpreter.typed(error.value, as: failure))
                }
            guard interpreter[outcome] == nil else { return .void }
            interpreter.change(outcome) { $0 = result }
            if case .success(let value) = result { try subject.send(value, in: interpreter) }
            if case .failure(let error) = result { try subject.finish(error.value, in: interpreter) }
            try subject.finish(nil, in: interpreter)
            return .void
        }
        _ = try interpreter.invoke(call.requiredClosure(), with: .function(promise))
        return Publisher(serial: outcome.serial) { subscriber, interpreter in
            guard let result = interpreter[outcome] else { return try subject.add(subscriber, in: interpreter) }
            try subscriber.finish(with: result, in: interpreter)
        }
    }

    private mutating func addCancellables() {
        define("Cancellable", isProtocol: true) { type in
            type.method("store(in collection: inout C)", cost: .constant) { call in
                let (interpreter, token) = (call.interpreter, Value(try call.subscription()))
                try call.update("in") { collection in
                    var arguments: [Argument] = [Argument(token)]
                    let adding: Symbol = if case .set = collection.unwrapped { "insert" } else { "append" }
                    _ = try interpreter.callMethod(adding, mutating: &collection, arguments: &arguments)
                }
                return .void
            }
        }
        define(Subscription.typeName, conformances: ["Cancellable", "Hashable"]) { type in
            type.initializer("init(_ cancel: () -> Void)") { call in
                if let cancel = call.closure() { return Value(try call.subscription { _ = try $0.invoke(cancel) }) }
                call.receiver = try call.requiredValue()
                return Value(try call.subscription())
            }
            type.action("cancel()") { (subscription: Subscription, call) in
                try subscription.cancel(in: call.interpreter)
            }
        }
    }
}

extension Call {
    fileprivate func multicast() throws -> Multicast {
        guard case .connectable(let multicast) = try this(Publisher.self).role else { throw Mismatch() }
        return multicast
    }

    /// The receiver, which may be any `Cancellable`.
    fileprivate func subscription() throws -> Subscription {
        try receiver.native() ?? subscription { [receiver] in _ = try $0.callMethod("cancel", on: receiver) }
    }

    fileprivate func subscription(cancelling action: @escaping ScheduledWork.Action) throws -> Subscription {
        let subscription = Subscription(in: interpreter)
        interpreter.expectLeases()
        try subscription.onEnd(in: interpreter, action)
        return subscription
    }
}

extension Interpreter {
    /// What a closure has given as a publisher.
    func publisher(_ value: Value) throws -> Publisher {
        if let publisher = try Publisher.convert(value.unwrapped, in: self) { return publisher }
        warn("\(value.summary) is no publisher that reflow knows, so it sends nothing")
        return .silent
    }
}
