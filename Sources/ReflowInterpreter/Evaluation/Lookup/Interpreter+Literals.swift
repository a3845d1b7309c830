/// Source's own types that literals can make.
extension Interpreter {
    /// The `ExpressibleBy…Literal` protocols, and option sets. Nil when the value is no literal of the type's.
    func literal(_ value: Value, as type: DeclaredType) throws -> Value? {
        guard value.declaredType == nil, type.kind != .protocolType else { return nil }
        func list(_ values: [Value], _ label: Symbol) -> [Argument] {
            values.enumerated().map { Argument($1, label: $0 == 0 ? label : nil) }
        }
        let forms: [[Argument]]
        switch value {
        case .literal(let literal):
            if !literal.interpolations.isEmpty, let made = try interpolating(literal, as: type) { return made }
            forms = ["stringLiteral", "extendedGraphemeClusterLiteral", "unicodeScalarLiteral"].map {
                list([value], $0)
            }
        case .number: forms = [list([value], "integerLiteral"), list([value], "floatLiteral")]
        case .double: forms = [list([value], "floatLiteral")]
        case .bool: forms = [list([value], "booleanLiteral")]
        case .null: forms = [list([.void], "nilLiteral")]
        case .dictionary(let table):
            forms = [list(table.entries.map { .tuple(Tuple([$0.key, $0.value])) }, "dictionaryLiteral")]
        case .array(let values, _) where type.conforms(to: "OptionSet"):
            let bits: [Int] = try values.compactMap {
                try member("rawValue", of: try coerce($0, to: .declared(type)))?.asInt
            }
            let union: Int = bits.reduce(0, |)
            forms = [list([.number(union, Double(union))], "rawValue")]
        case .array(let values, _): forms = [list(values, "arrayLiteral")]
        default: return nil
        }
        guard
            type.conformances.contains(where: {
                $0.text.hasPrefix("ExpressibleBy") || $0 == "OptionSet" || $0.text.hasSuffix("Numeric")
            })
        else { return nil }
        let initializers: [FunctionDeclaration] = memberTable(of: type).statics[.initializer]?.functions ?? []
        for var arguments in forms {
            // An empty literal has no argument to carry its label.
            if arguments.isEmpty,
                let initializer = initializers.first(where: {
                    $0.parameters.first?.label == (value.isArray ? "arrayLiteral" : "dictionaryLiteral")
                })
            {
                return try construct(.declared(type), by: initializer, &arguments)
            }
            if let made = try constructIfPossible(.declared(type), &arguments) { return made }
        }
        return nil
    }

    /// A type with a `StringInterpolation` of its own gets the pieces one by one.
    private func interpolating(_ literal: StringLiteral, as type: DeclaredType) throws -> Value? {
        guard case .declared(let collector) = nestedType("StringInterpolation", in: .declared(type)) else { return nil }
        var buffer: Value = try instantiate(
            collector,
            [
                Argument(.int(literal.text.count), label: "literalCapacity"),
                Argument(.int(literal.interpolations.count), label: "interpolationCount"),
            ])
        for (index, piece) in literal.pieces.enumerated() {
            var arguments: [Argument] = [Argument(.string(piece))]
            _ = try invokeMethod("appendLiteral", on: &buffer, &arguments)
            guard index < literal.interpolations.count else { break }
            arguments = literal.interpolations[index].arguments
            _ = try invokeMethod("appendInterpolation", on: &buffer, &arguments)
        }
        return try instantiate(type, [Argument(buffer, label: "stringInterpolation")])
    }

    /// A string literal as a library type that source makes expressible by one, as apps do with `URL`.
    func literal(_ value: Value, asExtended type: NativeType) throws -> Value? {
        guard case .literal = value, type.primitive == nil, !type.isProtocol, program.index.extensions[type.name] != nil
        else { return nil }
        let forms: [FunctionDeclaration] = memberTable(of: .native(type)).statics[.initializer]?.functions ?? []
        guard let initializer = forms.first(where: { $0.parameters.map(\.label) == ["stringLiteral"] }) else {
            return nil
        }
        var arguments: [Argument] = [Argument(value.settled, label: "stringLiteral")]
        return try construct(.native(type), by: initializer, &arguments)
    }
}
