import ReflowInterpreter

private struct PathValue: NativeValue, Equatable {
    static let typeName: Symbol = "NWPath"
}

private struct MonitorValue: LiveValue {
    static let typeName: Symbol = "NWPathMonitor"
    let handler: Stored<Function?>

    var serial: UInt64 { handler.serial }
}

extension Library {
    /// The device is on Wi-Fi, and as in the simulator may not know the network's name.
    mutating func addConnectivity() {
        defineCases(of: "NWPath.Status", "satisfied unsatisfied requiresConnection")
        define(PathValue.typeName) { type in
            type.property("status") { $0.interpreter.namedCase("satisfied", of: "NWPath.Status") }
            type.property("isExpensive: Bool; isConstrained: Bool") { _ in .bool(false) }
            type.method("usesInterfaceType(_ type: NWInterface.InterfaceType) -> Bool") { .bool($0.option() == "wifi") }
        }
        define(MonitorValue.typeName) { type in
            type.initializer("init()") { Value(MonitorValue(handler: Stored(nil, in: $0.interpreter))) }
            type.property("currentPath: NWPath") { _ in Value(PathValue()) }
            type.property("pathUpdateHandler", isMutating: false) { call in
                .optional(call.interpreter[try call.this(MonitorValue.self).handler].map(Value.function))
            } set: { call, value in
                let handler: Function? = Function.convert(value, in: call.interpreter)
                call.interpreter.change(try call.this(MonitorValue.self).handler) { $0 = handler }
            }
            type.action("start(queue _: DispatchQueue)") { (monitor: MonitorValue, call) in
                call.interpreter.schedule(call.origin(MonitorValue.typeName)) { interpreter in
                    _ = try interpreter[monitor.handler].map { try interpreter.invoke($0, with: Value(PathValue())) }
                }
            }
            type.action("cancel()") { (monitor: MonitorValue, call) in
                call.interpreter.change(monitor.handler) { $0 = nil }
            }
        }
        define("NEHotspotNetwork") { type in
            type.staticMethod("fetchCurrent(completionHandler: ((NEHotspotNetwork?) -> Void)? = nil)") { call in
                if let handler = call.closure("completionHandler") {
                    call.interpreter.schedule(call.origin(call.name)) { _ = try $0.invoke(handler, with: .null) }
                }
                return .null
            }
        }
    }
}
