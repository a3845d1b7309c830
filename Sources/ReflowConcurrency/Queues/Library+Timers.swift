import ReflowInterpreter

struct TimerValue: LiveValue {
    static let typeName: Symbol = "Timer"
    /// Foundation's own, for an interval of 0 or less.
    private static let shortestInterval: Double = 0.0001

    private struct State: Sendable {
        var isValid: Bool = true
        var alarm: UInt64?
    }

    let interval: Double
    private let repeats: Bool
    private let origin: WorkOrigin
    private let action: @Sendable (TimerValue, Interpreter) throws -> Void
    private let state: Stored<State>

    init(
        every interval: Double, repeats: Bool, at position: SourcePosition, in interpreter: Interpreter,
        action: @escaping @Sendable (TimerValue, Interpreter) throws -> Void
    ) {
        self.interval = interval > Self.shortestInterval ? interval : Self.shortestInterval
        self.repeats = repeats
        self.action = action
        origin = WorkOrigin("Timer", at: position)
        state = Stored(State(), in: interpreter)
    }

    var serial: UInt64 { state.serial }

    func isValid(in interpreter: Interpreter) -> Bool { interpreter[state].isValid }

    func start(in interpreter: Interpreter) {
        guard isValid(in: interpreter), interpreter[state].alarm == nil else { return }
        let alarm: UInt64 = interpreter.schedule(origin, after: interval, repeats: repeats) { interpreter in
            interpreter.change(state) { $0.alarm = nil }
            if repeats { start(in: interpreter) }
            try fire(in: interpreter)
        }
        interpreter.change(state) { $0.alarm = alarm }
    }

    func fire(in interpreter: Interpreter) throws {
        guard isValid(in: interpreter) else { return }
        try action(self, interpreter)
        if !repeats { invalidate(in: interpreter) }
    }

    func invalidate(in interpreter: Interpreter) {
        if let alarm = interpreter[state].alarm { interpreter.unschedule(alarm) }
        interpreter.change(state) { $0 = State(isValid: false) }
    }
}

extension Library {
    mutating func addTimers() {
        define(TimerValue.typeName) { type in
            let selecting: String =
                "timeInterval: Double, target: Any, selector: Selector, userInfo _: Any?, repeats: Bool"
            type.initializer("init(timeInterval: Double, repeats: Bool, block: (Timer) -> Void); init(\(selecting))") {
                Value(try $0.timer(every: "timeInterval"))
            }
            type.staticMethod(

                """
                scheduledTimer(withTimeInterval: Double, repeats: Bool, block: (Timer) -> Void) -> Timer
                scheduledTimer(\(selecting)) -> Timer
                """

            ) { call in
                let timer: TimerValue = try call.timer(every: call.has("target") ? "timeInterval" : "withTimeInterval")
                timer.start(in: call.interpreter)
                return Value(timer)
            }
            type.action("invalidate()") { (timer: TimerValue, call) in timer.invalidate(in: call.interpreter) }
            type.action("fire()") { (timer: TimerValue, call) in try timer.fire(in: call.interpreter) }
            type.property("isValid: Bool") { .bool(try $0.this(TimerValue.self).isValid(in: $0.interpreter)) }
            type.reading("timeInterval: Double") { (timer: TimerValue) in timer.interval }
            // The virtual clock is never late.
            type.property("tolerance: Double", isMutating: false, get: { _ in .double(0) }, set: { _, _ in })
            type.staticMethod(
                """
                publish(every: Double, tolerance _: Double? = nil, on _: RunLoop, in _: RunLoop.Mode,
                    options _: Any? = nil) -> AnyPublisher<Date, Never>
                """
            ) { call in
                let (interval, position) = (try call.seconds("every"), call.position)
                let ticks = Publisher(in: call.interpreter) { subscriber, interpreter in
                    let timer = TimerValue(every: interval, repeats: true, at: position, in: interpreter) {
                        try subscriber.send($1.currentDate(), in: $1)
                    }
                    timer.start(in: interpreter)
                    try subscriber.subscription.onEnd(in: interpreter) { timer.invalidate(in: $0) }
                }
                return Value(Multicast(ticks, in: call.interpreter).publisher)
            }
        }
        alias("Timer.TimerPublisher", for: Publisher.typeName)
    }
}

extension Call {
    fileprivate mutating func timer(every label: Symbol) throws -> TimerValue {
        let (interval, repeats): (Double, Bool) = try (seconds(label), required("repeats"))
        let block: Function? = closure("block")
        let method = block == nil ? try selector(on: "target") : nil
        return TimerValue(every: interval, repeats: repeats, at: position, in: interpreter) {
            if let block { _ = try $1.invoke(block, with: Value($0)) }
            try method?(Value($0), $1)
        }
    }
}
