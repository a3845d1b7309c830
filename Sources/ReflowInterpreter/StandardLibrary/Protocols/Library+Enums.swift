extension Library {
    mutating func addEnumProtocols() {
        define("CaseIterable") { type in
            type.staticProperty("allCases") { call in
                guard case .type(.declared(let type)) = call.receiver else { throw Call.Mismatch() }
                try call.interpreter.allocate(type.declaration.members.cases.count * 3)
                return .array(
                    type.declaration.members.cases.map { .enumCase(EnumCase(type: type, declaration: $0, payload: [])) }
                )
            }
        }
        define("RawRepresentable") { type in
            type.property("rawValue") { call in
                guard case .enumCase(let value) = call.receiver else { throw Call.Mismatch() }
                return try call.interpreter.rawValue(of: value.declaration, in: value.type)
            }
            type.initializer { call in
                guard case .type(.declared(let type)) = call.receiver, type.kind == .enumeration else {
                    throw Call.Mismatch()
                }
                return .optional(try call.interpreter.enumCase(of: type, rawValue: try call.requiredValue("rawValue")))
            }
        }
    }
}
