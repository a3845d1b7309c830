import ReflowInterpreter

/// `DispatchGroup`.
struct WorkGroup: LiveValue {
    static let typeName: Symbol = "DispatchGroup"

    private struct State: Sendable {
        var count: Int = 0
        var followers: [(origin: WorkOrigin, action: ScheduledWork.Action)] = []
    }

    private let state: Stored<State>

    init(in interpreter: Interpreter) { state = Stored(State(), in: interpreter) }

    var serial: UInt64 { state.serial }

    func enter(in interpreter: Interpreter) { interpreter.change(state) { $0.count += 1 } }

    func leave(in interpreter: Interpreter) throws {
        guard interpreter[state].count > 0 else {
            throw interpreter.trap("a DispatchGroup was left more often than entered")
        }
        interpreter.change(state) { $0.count -= 1 }
        releaseFollowers(in: interpreter)
    }

    func notify(_ call: inout Call) throws -> Value {
        let follower = (call.origin("notify"), try call.work("execute"))
        call.interpreter.change(state) { $0.followers.append(follower) }
        releaseFollowers(in: call.interpreter)
        return .void
    }

    func isIdle(in interpreter: Interpreter) -> Bool { interpreter[state].count == 0 }

    private func releaseFollowers(in interpreter: Interpreter) {
        guard isIdle(in: interpreter) else { return }
        for (origin, action) in interpreter[state].followers { interpreter.schedule(origin, action) }
        interpreter.change(state) { $0.followers = [] }
    }
}

struct WorkItem: LiveValue {
    static let typeName: Symbol = "DispatchWorkItem"

    let block: Function
    let isCancelled: Stored<Bool>
    /// It is left when the item first comes up.
    let group: WorkGroup

    var serial: UInt64 { isCancelled.serial }

    @Sendable func perform(in interpreter: Interpreter) throws {
        if !interpreter[isCancelled] { _ = try interpreter.invoke(block) }
        if !group.isIdle(in: interpreter) { try group.leave(in: interpreter) }
    }
}

extension Library {
    mutating func addWorkItems() {
        let notify: String =
            "notify(qos _: DispatchQoS = .unspecified, queue _: DispatchQueue, execute work: () -> Void)"
        define(WorkGroup.typeName) { type in
            type.initializer("init()") { Value(WorkGroup(in: $0.interpreter)) }
            type.action("enter()") { (group: WorkGroup, call) in group.enter(in: call.interpreter) }
            type.action("leave()") { (group: WorkGroup, call) in try group.leave(in: call.interpreter) }
            type.method(notify) { try $0.this(WorkGroup.self).notify(&$0) }
        }
        define(WorkItem.typeName) { type in
            type.initializer(
                "init(qos _: DispatchQoS = .unspecified, flags _: DispatchWorkItemFlags = [], block: () -> Void)"
            ) { call in
                let group = WorkGroup(in: call.interpreter)
                group.enter(in: call.interpreter)
                let block: Function = try call.requiredClosure("block")
                return Value(WorkItem(block: block, isCancelled: Stored(false, in: call.interpreter), group: group))
            }
            type.action("perform()") { (item: WorkItem, call) in try item.perform(in: call.interpreter) }
            type.action("cancel()") { (item: WorkItem, call) in call.interpreter.change(item.isCancelled) { $0 = true }
            }
            type.property("isCancelled: Bool") { .bool($0.interpreter[try $0.this(WorkItem.self).isCancelled]) }
            type.method(notify) { try $0.this(WorkItem.self).group.notify(&$0) }
        }
    }
}
