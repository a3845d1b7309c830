extension Interpreter {
    func rawValue(of enumCase: CaseDeclaration, in type: DeclaredType) throws -> Value {
        let rawType: TypeName? = type.declaration.rawType
        if let written = enumCase.rawValue { return try coerce(try run(written, on: .void), to: rawType) }
        if rawType == nil || rawType?.primitive == .string { return .string(enumCase.name.text) }
        // Numbers count on from the last one that is written.
        let anchor: CaseDeclaration? = type.declaration.members.cases.prefix(enumCase.index).last { $0.rawValue != nil }
        let distance: Int = enumCase.index - (anchor?.index ?? 0)
        let start: Value = try anchor.map { try rawValue(of: $0, in: type) } ?? .number(0, 0)
        return try coerce(try apply(.add, start, .number(distance, Double(distance))), to: rawType)
    }

    func enumCase(of type: DeclaredType, rawValue wanted: Value) throws -> Value? {
        try type.declaration.members.cases.first { try equals(try rawValue(of: $0, in: type), wanted) }
            .map { .enumCase(EnumCase(type: type, declaration: $0, payload: [])) }
    }
}
