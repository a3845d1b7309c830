extension Library {
    mutating func addBool() {
        define("Bool", conformances: ["Hashable", "Codable"]) { type in
            type.initializer { call in
                if let text: String = try call.optional() { return Bool(text).asValue }
                return try call.finish(try call.optional() ?? false)
            }
            type.staticMethod("random") { .bool($0.interpreter.random() & 1 == 1) }
            type.replacing("toggle") { .bool($0.receiver.asBool != true) }
        }
    }
}
