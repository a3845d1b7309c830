import ReflowConcurrency
import ReflowInterpreter

/// The views and modifiers whose work goes on while the virtual clock moves.
extension Vocabulary {
    mutating func declareTime() {
        library.addTime()

        modifier(
            "task(id: T? = nil, name _: String? = nil, priority _: TaskPriority = .userInitiated, _ action: () async -> Void)"
        ) { call in
            let id: UInt64 = try call.value("id").map(call.interpreter.hash) ?? 0
            let action: Function = try call.requiredClosure()
            let origin = WorkOrigin(".task", at: call.position)
            return .once { element, scope in
                scope.keep(element, busyWith: id) {
                    Value(try $0.runTask(origin) { try $0.invoke(action) })
                } stop: {
                    try $0.native(SourceTask.self)?.cancel(in: $1)
                }
            }
        }

        modifier("onReceive(_ publisher: P, perform action: (Output) -> Void)") { call in
            let (publisher, action): (Publisher, Function) = try (call.required(), call.requiredClosure("perform"))
            return .once { element, scope in
                // The subscription outlasts this body, whose closure may hold values that a later one replaces.
                let latest: Cell = scope.accessory.state()
                let current: Element = scope.observe(element) { $0.interpreter.write(.function(action), to: latest) }
                return scope.keep(current, busyWith: publisher.serial) { interpreter in
                    Value(
                        try publisher.sink(in: interpreter) {
                            if case .function(let action) = $1.peek(latest) { try $1.perform(action, [$0]) }
                        })
                } stop: {
                    try $0.native(Subscription.self)?.cancel(in: $1)
                }
            }
        }

        view("TimelineView", "init(_ schedule: Schedule, content: (TimelineViewDefaultContext) -> Content)") { call in
            let period: Double? = Self.period(of: call.value(), in: call.interpreter)
            let content: Function? = call.closure("content")
            return { scope in
                let elapsed: Double = scope.runtime.elapsed
                let sinceEntry: Double = period.map { elapsed - ((elapsed + 1e-9) / $0).rounded(.down) * $0 } ?? 0
                let now: Value = try scope.interpreter.currentDate()
                let date: Value? = try scope.interpreter.callMethod(
                    "addingTimeInterval", on: now, [Argument(.double(period == .infinity ? -elapsed : -sinceEntry))])
                let context = Tuple([date ?? now, Symbol("live").asValue], labels: ["date", "cadence"])
                return try scope.build(content, [.tuple(context)])
            }
        }
    }

    /// The seconds between a timeline's entries; nil where it follows every frame.
    private static func period(of schedule: Value?, in interpreter: Interpreter) -> Double? {
        guard case .implicit(let chain) = schedule else { return nil }
        func argument(_ label: Symbol) -> Value? { chain.firstArguments.first { $0.label == label }?.value }
        guard argument("paused")?.asBool != true else { return .infinity }
        let period: Double? =
            chain.firstName == "everyMinute" ? 60 : (argument("by") ?? argument("minimumInterval"))?.asDouble
        return period.flatMap { $0 > 0 ? $0 : nil }
    }
}

extension Scope {
    /// Starts something when the element arrives, and stops it when the element leaves.
    ///
    /// With another `key` it is other work, so the new starts before the old is stopped, as recorded on iOS.
    fileprivate func keep(
        _ element: Element, busyWith key: UInt64, start: @escaping @Sendable (Interpreter) throws -> Value,
        stop: @escaping @Sendable (Value, Interpreter) throws -> Void
    ) -> Element {
        let place: Scope = accessory.child(hash: key)
        let handle: Cell = place.state()
        let started: Element = observe(element, at: .start, as: place.identity) { $0.write(try start($0), to: handle) }
        return observe(started, at: .stop, as: place.identity) { try stop($0.peek(handle), $0) }
    }
}
