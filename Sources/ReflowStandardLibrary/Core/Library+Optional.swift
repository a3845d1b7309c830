import ReflowInterpreter

extension Library {
    mutating func addOptional() {
        define("Optional", conformances: ["Hashable", "Codable"], generics: ["Wrapped"]) { type in
            type.initializer("init(_ value: Wrapped)", cost: .constant, keepsOptionals: true) {
                .wrapped(try $0.requiredValue())
            }
            type.staticProperty("none: Self") { try $0.typed(.null) }
            type.staticMethod("some(_ value: Wrapped) -> Self", cost: .constant) {
                try $0.typed(.wrapped($0.requiredValue()))
            }
            type.property("unsafelyUnwrapped: Wrapped", cost: .constant) { call in
                guard !call.receiver.isNil else { throw call.interpreter.trap("unsafelyUnwrapped of nil") }
                return call.receiver.unwrappedOnce
            }
            type.method(
                "map<T>(_ transform: (Wrapped) -> T) -> T?; flatMap<T>(_ transform: (Wrapped) -> T?) -> T?",
                cost: .constant
            ) { call in
                let transform: Function = try call.requiredClosure()
                guard !call.receiver.isNil else { return .null }
                let result: Value = try call.interpreter.invoke(transform, with: call.receiver.unwrappedOnce)
                return call.name == "map" ? .wrapped(result) : result.asOptional
            }
            type.mutatingMethod("take() -> Wrapped?", cost: .constant) { call in
                let old: Value = call.receiver
                call.receiver = try call.interpreter.coerce(.null, like: old)
                return old
            }
        }
    }
}
