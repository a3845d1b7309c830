/// What the compiler derives for an enum. Each table is made once, so that a pass over all cases stays linear.
extension Interpreter {
    struct EnumTable {
        let cases: [Value]
        var rawValues: [Value] = []
        /// By the hash of the raw value.
        var indices: [UInt64: Int] = [:]
    }

    package func allCases(of type: DeclaredType) throws -> [Value] { try table(of: type, withRawValues: false).cases }

    package func rawValue(of enumCase: EnumCase) throws -> Value {
        let declaration: CaseDeclaration = enumCase.declaration
        if let written = try writtenRawValue(of: declaration, in: enumCase.type) { return written }
        return try table(of: enumCase.type, withRawValues: true).rawValues[declaration.index]
    }

    package func enumCase(of type: DeclaredType, rawValue: Value) throws -> Value? {
        let table: EnumTable = try table(of: type, withRawValues: true)
        return table.indices[try hash(of: rawValue)].map { table.cases[$0] }
    }

    /// Nil for a number that counts on from the case before.
    private func writtenRawValue(of declaration: CaseDeclaration, in type: DeclaredType) throws -> Value? {
        let rawType: TypeName? = type.declaration.rawType
        if let written = declaration.rawValue { return try coerce(try run(written, on: .void), to: rawType) }
        let isText: Bool = rawType.map { $0.primitive == .string || $0.text.hasPrefix("LocalizedString") } ?? true
        return isText ? try coerce(.literal(StringLiteral(declaration.name.text)), to: rawType) : nil
    }

    private func table(of type: DeclaredType, withRawValues: Bool) throws -> EnumTable {
        let (key, declarations) = (ObjectIdentifier(type.declaration), type.declaration.members.cases)
        if let known = enumTables[key], !withRawValues || !known.rawValues.isEmpty { return known }
        try allocate(declarations.count * 3)
        var table = EnumTable(cases: declarations.map { .enumCase(EnumCase(type: type, declaration: $0, payload: [])) })
        for declaration in withRawValues ? declarations : [] {
            let value: Value =
                try writtenRawValue(of: declaration, in: type)
                ?? coerce(
                    table.rawValues.last.map { try apply(.add, $0, .number(1, 1)) } ?? .number(0, 0),
                    to: type.declaration.rawType)
            table.rawValues.append(value)
            table.indices[try hash(of: value)] = declaration.index
        }
        enumTables[key] = table
        return table
    }
}
