import ReflowInterpreter

extension NativeMembers {
    mutating func addSubscribing() {
        method(
            """
            sink(receiveValue: (Output) -> Void) -> AnyCancellable
            sink(receiveCompletion: (Subscribers.Completion) -> Void, receiveValue: (Output) -> Void) -> AnyCancellable
            """
        ) { call in
            let completion: Function? = call.arguments.count == 2 ? try call.requiredClosure("receiveCompletion") : nil
            let receive: Function = try call.requiredClosure("receiveValue")
            let subscription = try call.this(Publisher.self).sink(in: call.interpreter) {
                _ = try $1.invoke(receive, with: $0)
            } complete: {
                if let completion { _ = try $1.invoke(completion, with: Value(PublisherCompletion(failure: $0))) }
            }
            return Value(subscription)
        }
        method("assign(to: ReferenceWritableKeyPath, on: Root) -> AnyCancellable") { call in
            let (path, object): (MemberChain, Value) = try (call.required("to"), call.requiredValue("on"))
            let subscription = try call.this(Publisher.self).sink(in: call.interpreter) { value, interpreter in
                var root: Value = object
                try interpreter.set(path.steps, of: &root, to: value)
            }
            return Value(subscription)
        }
        method("assign(to: inout AnyPublisher)") { call in
            guard case .property(let object, let index) = (try call.required("to") as Publisher).role else {
                throw Call.Mismatch()
            }
            _ = try call.this(Publisher.self).sink(in: call.interpreter) { value, interpreter in
                let typed: Value = try interpreter.coerce(value, like: interpreter.peek(object.cells[index]))
                try interpreter.publish(typed, field: index, of: object)
            }
            return .void
        }
        method("receive(subscriber: S); subscribe(_ subscriber: S)") { call in
            let (publisher, target) = try (call.this(Publisher.self), call.value("subscriber") ?? call.requiredValue())
            if let subject = try target.native(Publisher.self)?.subject() {
                return Value(try subject.follow(publisher, in: call.interpreter))
            }
            guard let subscriber = target.native(Subscriber.self) else { throw Call.Mismatch() }
            try publisher.subscribe(subscriber, in: call.interpreter)
            return .void
        }
        property("values") { Value(try $0.this(Publisher.self).values(in: $0.interpreter)) }
        method(
            """
            eraseToAnyPublisher(); setFailureType(to _: E.Type); assertNoFailure(_ _: String = ""); print(_ _: String = "")
            buffer(size _: Int, prefetch _: PrefetchStrategy, whenFull _: BufferingStrategy)
            """
        ) { Value(try $0.this(Publisher.self).erased) }
        method("share()") { Value(Multicast(try $0.this(), in: $0.interpreter).autoconnecting) }
        method("makeConnectable(); multicast(subject: S); multicast(_ createSubject: () -> S)") { call in
            let given: Value? = try call.value("subject") ?? call.closure().map { try call.interpreter.invoke($0) }
            let subject: Broadcast? = try given.map { try call.interpreter.publisher($0).subject() }
            return Value(Multicast(try call.this(), through: subject, in: call.interpreter).publisher)
        }
        publisher(
            """
            handleEvents(receiveSubscription: ((Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
                receiveCompletion: ((Subscribers.Completion) -> Void)? = nil, receiveCancel: (() -> Void)? = nil)
            """, Self.handlingEvents)
    }

    @Sendable private static func handlingEvents(of upstream: Publisher, _ call: inout Call) -> Publisher.Attaching {
        let (start, output) = (call.closure("receiveSubscription"), call.closure("receiveOutput"))
        let (completion, cancel) = (call.closure("receiveCompletion"), call.closure("receiveCancel"))
        return { subscriber, interpreter in
            let isComplete = Stored(false, in: interpreter)
            if let start { _ = try interpreter.invoke(start, with: Value(subscriber.subscription)) }
            try subscriber.subscription.onEnd(in: interpreter) {
                if let cancel, !$0[isComplete] { _ = try $0.invoke(cancel) }
            }
            try subscriber.listen(to: upstream, in: interpreter) { value, interpreter in
                if let output { _ = try interpreter.invoke(output, with: value) }
                try subscriber.send(value, in: interpreter)
            } complete: { failure, interpreter in
                interpreter.change(isComplete) { $0 = true }
                if let completion {
                    _ = try interpreter.invoke(completion, with: Value(PublisherCompletion(failure: failure)))
                }
                try subscriber.finish(failure, in: interpreter)
            }
        }
    }
}

extension Publisher {
    var erased: Publisher { Publisher(serial: serial, attach: attach) }

    /// Each iterator is a subscriber, until its task is cancelled.
    func values(in interpreter: Interpreter) -> AsyncSource {
        AsyncSource(in: interpreter) { interpreter in
            let feed = StreamFeed(in: interpreter)
            let subscription: Subscription = try sink(in: interpreter) {
                try feed.yield($0, in: $1)
            } complete: {
                try feed.finish(throwing: $0, in: $1)
            }
            return { interpreter in
                try interpreter.handlingCancellation {
                    try feed.next(in: interpreter)
                } with: {
                    try subscription.cancel(in: $0)
                }
            }
        }
    }
}
