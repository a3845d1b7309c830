extension Library {
    /// What Foundation adds to strings, errors and numbers.
    mutating func addFoundationText() {
        extend("StringProtocol") { type in
            Self.addStringSearches(to: &type)
            type.property("localizedUppercase") { .string(try $0.text().uppercased()) }
            type.property("localizedLowercase") { .string(try $0.text().lowercased()) }
            type.property("capitalized; localizedCapitalized") { call in
                var startsWord: Bool = true
                let parts: [String] = try call.text().map { character in
                    defer { startsWord = !character.isLetter && character != "'" && character != "’" }
                    return startsWord ? character.uppercased() : character.lowercased()
                }
                return .string(parts.joined())
            }
            type.method("appending") { try $0.interpreter.apply(.add, $0.receiver, try $0.requiredValue()) }
            type.method("padding") { call in
                let length: Int = try call.checkedCount(try call.required("toLength"))
                let pad: [Character] = Array(try call.required("withPad") as String)
                try call.interpreter.allocate(length)
                let kept: [Character] = Array(try call.text().prefix(length))
                return .string(String(kept + (0..<(pad.isEmpty ? 0 : length - kept.count)).map { pad[$0 % pad.count] }))
            }
        }
        extend("String") { type in
            type.initializer { call in
                if let specifier: String = try call.optional("format") {
                    _ = call.value("locale")
                    let values: [Value] =
                        call.has("arguments") ? try call.sequence("arguments") : call.leftovers.map(\.value)
                    return .string(try call.interpreter.format(specifier, values))
                }
                guard let key = call.value("localized") else { return .string(try call.required("string")) }
                if case .literal(let literal) = key { return .string(call.interpreter.localize(literal)) }
                return .string(call.interpreter.localize(StringLiteral(try call.interpreter.describe(key))))
            }
            type.staticMethod("localizedStringWithFormat") {
                .string(try $0.interpreter.format(try $0.required(), $0.leftovers.map(\.value)))
            }
        }
        function("NSLocalizedString") { .string($0.interpreter.localize(StringLiteral(try $0.required()))) }
        extend("Error") { type in
            type.property("localizedDescription") { call in
                let own: Value? =
                    call.interpreter.declares("errorDescription", on: call.receiver)
                    ? try call.interpreter.member("errorDescription", of: call.receiver) : nil
                let given: Value? = call.receiver.native(PropertyBag.self)?["localizedDescription"]
                return .string((own ?? given)?.asString ?? "The operation couldn’t be completed.")
            }
        }
        define("LocalizedError", conformances: ["Error"], isProtocol: true)
        define("NSObject")
        define("NSNumber") { $0.initializer { try $0.requiredValue("value").settled } }
        extend("Double") { $0.reading("doubleValue") { (number: Double) in number } }
        extend("Array") { $0.initializer("init(integer: Int)") { .array([try $0.requiredValue("integer")]) } }
        for (name, original) in [
            ("NSString", "String"), ("TimeInterval", "Double"), ("Decimal", "Double"), ("IndexSet", "Array"),
        ] as [(Symbol, Symbol)] {
            alias(name, for: original)
        }
    }
}

extension Call {
    /// The receiver's text, charged for one pass over it.
    func text(bytesEach: Int = 12) throws -> String {
        let text: String = try this()
        try interpreter.charge(text.utf8.count * bytesEach / 24)
        return text
    }

    /// Offsets in characters as a range of the receiver's indices.
    func indices(_ offsets: Range<Int>?) throws -> Value {
        let text: Substring = try this()
        return .optional(
            offsets.map { text.value(of: text.prefix($0.lowerBound).endIndex..<text.prefix($0.upperBound).endIndex) })
    }

    func offsets(_ range: ValueRange, in text: Substring) throws -> Range<Int> {
        let part: Range<String.Index> = try text.range(range, in: interpreter)
        return text[..<part.lowerBound].count..<text[..<part.upperBound].count
    }
}
