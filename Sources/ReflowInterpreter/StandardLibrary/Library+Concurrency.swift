extension Library {
    /// Work that would happen later, or elsewhere, never runs. The main queue waits for nothing, so its work does.
    mutating func addConcurrency() {
        let names: [Symbol] = [
            "Task", "DispatchQueue", "DispatchTime", "DispatchGroup", "DispatchWorkItem", "Timer", "RunLoop",
            "MainActor", "Thread",
            "NotificationCenter", "Notification", "NSNotification", "Logger", "OSLog", "URLSession", "URLRequest",
            "OperationQueue",
            "PassthroughSubject", "CurrentValueSubject", "AnyCancellable", "Just", "NSCache", "AsyncStream",
            "FileManager",
        ]
        for name in names {
            let inert: NativeFunction = { .unknown(Unknown(name: name.text, position: $0.position)) }
            define(name) { type in
                type.initializer(inert)
                type.unknownStaticMember(inert)
            }
        }
        extend("Task") { type in
            type.constant("isCancelled", false)
            type.initializer(Self.skipping("a Task"))
            type.staticMethod("detached", Self.skipping("a Task"))
        }
        extend("Timer") { $0.staticMethod("scheduledTimer", Self.skipping("a timer")) }
        extend("DispatchQueue") { type in
            type.constant("main", PropertyBag("DispatchQueue", ["isMain": .bool(true)]))
            type.staticMethod("global") { _ in Value(PropertyBag("DispatchQueue")) }
            type.initializer { _ in Value(PropertyBag("DispatchQueue")) }
            type.method("asyncAfter", Self.skipping("delayed work"))
            type.method("sync") { try $0.interpreter.invoke($0.requiredClosure("execute")) }
            type.method("async") { call in
                guard try call.this(PropertyBag.self)["isMain"] != nil else {
                    return try Self.skipping("background work")(&call)
                }
                return try call.interpreter.enqueue(call.requiredClosure("execute"))
            }
        }
        extend("MainActor") {
            $0.staticMethod("assumeIsolated") { try $0.interpreter.invoke(try $0.requiredClosure()) }
        }
        define("Mutex") { type in
            type.initializer {
                Value(MutexValue(cell: $0.interpreter.makeCell($0.arguments.first?.value.settled ?? .void)))
            }
            type.method("withLock") { call in
                let cell: Cell = try call.this(MutexValue.self).cell
                var arguments: [Argument] = [Argument(call.interpreter.read(cell))]
                arguments[0].isInout = true
                defer { call.interpreter.write(arguments[0].value, to: cell) }
                return try call.interpreter.invoke(try call.requiredClosure(), &arguments)
            }
            type.ignoring(["lock", "unlock"])
        }
        for name in ["OSAllocatedUnfairLock", "NSLock", "NSRecursiveLock"] as [Symbol] { alias(name, for: "Mutex") }
        define("ObservableObject") { type in
            type.property("objectWillChange") { .unknown(Unknown(name: "objectWillChange", position: $0.position)) }
        }
        for name in ["NSLog", "os_log", "sleep", "usleep"] as [Symbol] { function(name) { _ in .void } }
    }

    private static func skipping(_ work: String) -> NativeFunction {
        { call in
            call.interpreter.warn("\(work) does not run here; set the state that it would write")
            return .unknown(Unknown(name: call.name.text, position: call.position))
        }
    }
}
