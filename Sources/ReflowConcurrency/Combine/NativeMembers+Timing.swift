import ReflowInterpreter

/// Operators that go through the queue or the clock.
extension NativeMembers {
    mutating func addTiming() {
        let scheduler: String = "scheduler _: S, options _: Any? = nil"
        publisher("receive(on: S, options _: Any? = nil)") { upstream, call in
            let isImmediate: Bool = call.value("on")?.native(QueueValue.self)?.typeName == "ImmediateScheduler"
            return isImmediate ? upstream.attach : upstream.delayed(by: 0, call.origin("receive(on:)"))
        }
        publisher("delay(for: Stride, tolerance _: Stride? = nil, \(scheduler))") { upstream, call in
            upstream.delayed(by: try call.seconds("for"), call.origin("delay"))
        }
        publisher("subscribe(on _: S, options _: Any? = nil)") { upstream, call in
            let origin: WorkOrigin = call.origin("subscribe(on:)")
            return { subscriber, interpreter in
                interpreter.schedule(origin) { try upstream.subscribe(subscriber, in: $0) }
            }
        }
        publisher("debounce(for: Stride, \(scheduler))") { upstream, call in
            let (delay, origin) = (try call.seconds("for"), call.origin("debounce"))
            return { subscriber, interpreter in
                let alarm = try Alarm(origin, for: subscriber, in: interpreter)
                try subscriber.listen(
                    to: upstream, in: interpreter,
                    receive: { value, interpreter in
                        alarm.set(after: delay, in: interpreter) { try subscriber.send(value, in: $0) }
                    })
            }
        }
        publisher("throttle(for: Stride, scheduler _: S, latest: Bool)") { upstream, call in
            try upstream.throttled(
                to: call.seconds("for"), keepsLatest: call.required("latest"), call.origin("throttle"))
        }
        publisher("timeout(_ interval: Stride, \(scheduler), customError: (() -> Failure)? = nil)") { upstream, call in
            let (delay, origin, makeError) = (try call.seconds(), call.origin("timeout"), call.closure("customError"))
            return { subscriber, interpreter in
                let alarm = try Alarm(origin, for: subscriber, in: interpreter)
                let expire: ScheduledWork.Action = { interpreter in
                    try subscriber.finish(makeError.map { try interpreter.invoke($0) }, in: interpreter)
                }
                alarm.set(after: delay, in: interpreter, expire)
                try subscriber.listen(
                    to: upstream, in: interpreter,
                    receive: { value, interpreter in
                        alarm.set(after: delay, in: interpreter, expire)
                        try subscriber.send(value, in: interpreter)
                    })
            }
        }
    }
}

/// Delayed work that a later setting replaces, and that ends with its subscription.
private struct Alarm: Sendable {
    private let origin: WorkOrigin
    private let pending: Stored<UInt64?>

    init(_ origin: WorkOrigin, for subscriber: Subscriber, in interpreter: Interpreter) throws {
        self.origin = origin
        pending = Stored(nil, in: interpreter)
        try subscriber.subscription.onEnd(in: interpreter) { [self] in clear(in: $0) }
    }

    func set(after seconds: Double, in interpreter: Interpreter, _ action: @escaping ScheduledWork.Action) {
        clear(in: interpreter)
        let serial: UInt64 = interpreter.schedule(origin, after: seconds, action)
        interpreter.change(pending) { $0 = serial }
    }

    private func clear(in interpreter: Interpreter) {
        if let serial = interpreter[pending] { interpreter.unschedule(serial) }
    }
}

extension Publisher {
    fileprivate func delayed(by seconds: Double, _ origin: WorkOrigin) -> Attaching {
        { subscriber, interpreter in
            try subscriber.listen(to: self, in: interpreter) { value, interpreter in
                interpreter.schedule(origin, after: seconds) { try subscriber.send(value, in: $0) }
            } complete: { failure, interpreter in
                interpreter.schedule(origin, after: seconds) { try subscriber.finish(failure, in: $0) }
            }
        }
    }

    /// The first value goes out at once. After that, one goes out at the end of each interval in which any came.
    fileprivate func throttled(to interval: Double, keepsLatest: Bool, _ origin: WorkOrigin) -> Attaching {
        { subscriber, interpreter in
            let held = Stored<Value?>(nil, in: interpreter)
            let opening = Stored(-Double.infinity, in: interpreter)
            @Sendable func flush(in interpreter: Interpreter) throws {
                if let value = interpreter.change(held, { $0.take() }) { try subscriber.send(value, in: interpreter) }
            }
            try subscriber.listen(to: self, in: interpreter) { value, interpreter in
                let (isHolding, now) = (interpreter[held] != nil, interpreter.elapsed)
                if keepsLatest || !isHolding { interpreter.change(held) { $0 = value } }
                guard !isHolding else { return }
                let delay: Double = Swift.max(0, interpreter[opening] - now)
                interpreter.change(opening) { $0 = now + delay + interval }
                interpreter.schedule(origin, after: delay) { try flush(in: $0) }
            } complete: { failure, interpreter in
                interpreter.schedule(origin) { interpreter in
                    try flush(in: interpreter)
                    try subscriber.finish(failure, in: interpreter)
                }
            }
        }
    }
}
