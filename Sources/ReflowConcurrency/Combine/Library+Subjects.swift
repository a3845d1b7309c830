import ReflowInterpreter

extension Library {
    mutating func addSubjects() {
        define("Subject", conformances: ["Publisher"], isProtocol: true) { type in
            type.action("send(); send(_ value: Output)", keepsOptionals: true) { (publisher: Publisher, call) in
                if publisher.typeName == "ObservableObjectPublisher" { call.interpreter.noteObservedChange() }
                try publisher.subject().send(call.value() ?? .void, in: call.interpreter)
            }
            type.action("send(completion: Subscribers.Completion)") { (publisher: Publisher, call) in
                try publisher.subject().finish(
                    call.requiredValue("completion").namedCase.payload.first, in: call.interpreter)
            }
        }
        for name: Symbol in ["PassthroughSubject", "ObservableObjectPublisher"] {
            define(
                name, conformances: ["Subject"], generics: name == "PassthroughSubject" ? ["Output", "Failure"] : []
            ) { type in
                type.initializer("init()") {
                    Value(Broadcast(of: $0.typeArgument(0), in: $0.interpreter).publisher(named: name))
                }
            }
        }
        define("CurrentValueSubject", conformances: ["Subject"], generics: ["Output", "Failure"]) { type in
            type.initializer("init(_ value: Output)", keepsOptionals: true) { call in
                let value: Value = try call.interpreter.typed(call.requiredValue(), as: call.typeArgument(0)).settled
                let subject = Broadcast(of: call.typeArgument(0), holding: value, in: call.interpreter)
                return Value(subject.publisher(named: "CurrentValueSubject"))
            }
            type.property("value", isMutating: false) { call in
                try call.this(Publisher.self).subject().current.map(call.interpreter.read) ?? .void
            } set: { call, value in
                try call.this(Publisher.self).subject().send(value, in: call.interpreter)
            }
        }
        addPublishedProperties()
    }

    private mutating func addPublishedProperties() {
        define("ObservableObject", isProtocol: true) { type in
            type.property("objectWillChange: ObservableObjectPublisher") { call in
                guard case .object(let object) = call.receiver else { throw Call.Mismatch() }
                let interpreter: Interpreter = call.interpreter
                return interpreter.watcher(of: object.serial) {
                    Value(Broadcast(in: interpreter).publisher(named: "ObservableObjectPublisher"))
                }
            }
        }
        // The property stays a plain one, which takes its first value from this.
        define("Published") { type in
            type.initializer("init(initialValue: Value); init(wrappedValue: Value)", keepsOptionals: true) {
                .implicit(MemberChain([.call("init", $0.rest())], at: $0.position))
            }
        }
        alias("Published.Publisher", for: Publisher.typeName)
        function("#published") { call in
            guard case .object(let object) = call.value(), let index = call.value()?.asInt else {
                throw Call.Mismatch()
            }
            let cell: Cell = object.cells[index]
            let publisher = Publisher(serial: cell.serial, role: .property(object, index: index)) {
                subscriber, interpreter in
                let changes: Value = interpreter.watcher(of: cell.serial) {
                    Value(Broadcast(in: interpreter).publisher())
                }
                try changes.native(Publisher.self)?.subscribe(subscriber, in: interpreter)
                try subscriber.send(interpreter.peek(cell), in: interpreter)
            }
            return Value(publisher)
        }
    }
}

extension Publisher {
    func subject() throws -> Broadcast {
        guard case .subject(let subject) = role else { throw Call.Mismatch() }
        return subject
    }
}
