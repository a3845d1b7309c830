import ReflowInterpreter

private struct NotificationName: NativeValue, Equatable {
    static let typeName: Symbol = "Notification.Name"

    let text: String

    var nativeDescription: String { "NSNotificationName(_rawValue: \(text))" }

    /// An unknown name has had its warning, and is still the same each time.
    static func adapt(_ value: Value, in interpreter: Interpreter) -> NotificationName? {
        if case .unknown(let unknown) = value { return NotificationName(text: unknown.name) }
        guard case .implicit(let chain) = value else { return nil }
        interpreter.warn("unknown notification \(chain.text)")
        return NotificationName(text: chain.text)
    }
}

private struct NotificationValue: NativeValue {
    static let typeName: Symbol = "Notification"

    let name: NotificationName
    let object: Value
    let userInfo: Value

    init(_ call: inout Call) throws {
        name = try call.required("name")
        object = call.value("object")?.asOptional ?? .null
        userInfo = call.value("userInfo")?.settled.asOptional ?? .null
    }

    var nativeDescription: String { "name = \(name.text)" }
}

private struct CenterValue: LiveValue {
    static let typeName: Symbol = "NotificationCenter"

    let serial: UInt64

    func subject(for name: NotificationName, in interpreter: Interpreter) throws -> Publisher {
        try subject(at: StableHash.mix(serial, StableHash.of(name.text)), in: interpreter)
    }

    /// It is sent the name, or `nil`, each time that an observer with a selector is removed.
    func removals(of observer: Value, in interpreter: Interpreter) throws -> Publisher {
        guard case .object(let object) = observer else { return Broadcast(in: interpreter).publisher() }
        return try subject(at: StableHash.mix(~serial, object.serial), in: interpreter)
    }

    private func subject(at key: UInt64, in interpreter: Interpreter) throws -> Publisher {
        try interpreter.publisher(interpreter.watcher(of: key) { Value(Broadcast(in: interpreter).publisher()) })
    }
}

/// What `removeObserver` takes. Unlike an `AnyCancellable`, it need not be kept.
private struct ObserverToken: LiveValue {
    static let typeName: Symbol = "NSObjectProtocol"

    let subscription: Subscription

    var serial: UInt64 { subscription.serial }
}

extension Library {
    /// What the system posts about things that never happen here, or that the environment tells in another way.
    private static let systemNotifications: KeyValuePairs<Symbol, String> = [
        "UIApplication": """
        didBecomeActive willResignActive didEnterBackground willEnterForeground willTerminate didFinishLaunching \
        didReceiveMemoryWarning significantTimeChange userDidTakeScreenshot backgroundRefreshStatusDidChange \
        protectedDataDidBecomeAvailable
        """,
        "UIScreen": "capturedDidChange brightnessDidChange",
        "UIScene": "didActivate willDeactivate didEnterBackground willEnterForeground",
        "UIAccessibility": "voiceOverStatusDidChange reduceMotionStatusDidChange",
        "UIPasteboard": "changed",
        "AVAudioSession": "routeChange interruption",
        "NSApplication": "didBecomeActive willResignActive didResignActive willTerminate",
    ]

    mutating func addNotifications() {
        define(NotificationName.typeName, conformances: ["Hashable"]) { type in
            type.initializer("init(_ rawValue: String); init(rawValue: String)") {
                Value(NotificationName(text: try $0.optional("rawValue") ?? $0.required()))
            }
            type.reading("rawValue: String") { (name: NotificationName) in name.text }
        }
        define(NotificationValue.typeName) { type in
            type.initializer("init(name: Notification.Name, object: Any? = nil, userInfo: Any? = nil)") {
                Value(try NotificationValue(&$0))
            }
            type.reading("name: Notification.Name") { (note: NotificationValue) in note.name }
            type.reading("object") { (note: NotificationValue) in note.object }
            type.reading("userInfo") { (note: NotificationValue) in note.userInfo }
        }
        alias("NSNotification", for: NotificationValue.typeName)
        alias("NSNotification.Name", for: NotificationName.typeName)
        define(CenterValue.typeName, Self.defineCenter)
        define("NotificationCenter.Publisher") { type in
            type.initializer("init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil)") {
                call in
                call.receiver = try call.requiredValue("center")
                if case .implicit = call.receiver { call.receiver = Value(CenterValue(serial: 0)) }
                return Value(try call.notifications("name"))
            }
        }
        for (owner, names) in Self.systemNotifications {
            extend(owner) { type in
                for name in names.split(separator: " ") {
                    type.constant("\(name)Notification: Notification.Name", NotificationName(text: "\(owner).\(name)"))
                }
            }
        }
    }

    @Sendable private static func defineCenter(_ type: inout NativeMembers) {
        type.constant("default: NotificationCenter", CenterValue(serial: 0))
        type.initializer("init()") { Value(CenterValue(serial: $0.interpreter.makeCell(.void).serial)) }
        type.action(
            "post(_ notification: Notification); post(name: Notification.Name, object: Any?, userInfo: Any? = nil)"
        ) {
            (center: CenterValue, call) in
            let note: NotificationValue = try call.has("name") ? NotificationValue(&call) : call.required()
            try center.subject(for: note.name, in: call.interpreter).subject().send(Value(note), in: call.interpreter)
        }
        type.method("publisher(for: Notification.Name, object: AnyObject? = nil)") {
            Value(try $0.notifications("for"))
        }
        type.method("notifications(named: Notification.Name, object: AnyObject? = nil)") {
            Value(try $0.notifications("named").values(in: $0.interpreter))
        }
        type.method(
            "addObserver(forName: Notification.Name, object: Any?, queue _: OperationQueue?, using: (Notification) -> Void)"
        ) { call in
            let (publisher, block) = try (call.notifications("forName"), call.requiredClosure("using"))
            return Value(
                ObserverToken(
                    subscription: try publisher.sink(in: call.interpreter) { _ = try $1.invoke(block, with: $0) }))
        }
        type.action("addObserver(_ observer: Any, selector: Selector, name: Notification.Name, object: Any?)") {
            (center: CenterValue, call) in
            let (observer, interpreter) = (call.peek() ?? .void, call.interpreter)
            let (publisher, method) = try (call.notifications("name"), call.selector(on: nil))
            let subscription: Subscription = try publisher.sink(in: interpreter, receive: method)
            let name: Value = call.arguments.first { $0.label == "name" }?.value ?? .null
            let added: NotificationName? = try NotificationName.convert(name, in: interpreter)
            _ = try center.removals(of: observer, in: interpreter).sink(in: interpreter) { removed, interpreter in
                if removed.isNil || removed.native() == added { try subscription.cancel(in: interpreter) }
            }
        }
        type.action("removeObserver(_ observer: Any, name: Notification.Name? = nil, object _: Any? = nil)") {
            (center: CenterValue, call) in
            let (observer, name): (Value, NotificationName?) = try (call.requiredValue(), call.optional("name"))
            if let token = observer.native(ObserverToken.self) {
                return try token.subscription.cancel(in: call.interpreter)
            }
            try center.removals(of: observer, in: call.interpreter).subject().send(
                name?.asValue ?? .null, in: call.interpreter)
        }
    }
}

extension Call {
    /// Those of the name with this label, and from the sender `object:` if there is one.
    fileprivate mutating func notifications(_ label: Symbol) throws -> Publisher {
        let all: Publisher = try this(CenterValue.self).subject(for: required(label), in: interpreter)
        guard let sender = value("object"), !sender.isNil else { return all.erased }
        let attach: Publisher.Attaching = all.mapped { note, _ in
            note.native(NotificationValue.self)?.object.unwrapped.isSame(as: sender) == true ? note : nil
        }
        return Publisher(serial: all.serial, attach: attach)
    }
}
