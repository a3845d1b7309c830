/// A `Character`, a `Substring` and a `Unicode.Scalar` are all strings here.
extension Library {
    mutating func addStrings() {
        let conformances: [Symbol] = [
            "StringProtocol", "RangeReplaceableCollection", "BidirectionalCollection", "Hashable", "Comparable",
            "Codable", "CustomStringConvertible",
        ]
        define("String", conformances: conformances) { type in
            Self.addStringInitializers(to: &type)
            Self.addStringMembers(to: &type)
            Self.addCharacterMembers(to: &type)
            Self.addStringSearches(to: &type)
        }
        for name in ["Character", "Substring", "StaticString", "NSString"] as [Symbol] { alias(name, for: "String") }
        define("UnicodeScalar") { type in
            type.initializer { call in
                let value: Value = try call.requiredValue()
                guard let code = value.asInt else { return value.settled }
                return UInt32(exactly: code).flatMap(Unicode.Scalar.init).map { .string(String($0)) } ?? .null
            }
        }
        define(
            InterpolationBuffer.typeName,
            conformances: ["DefaultStringInterpolation", "LocalizedStringKey.StringInterpolation"]
        ) { type in
            for name in ["appendLiteral", "appendInterpolation"] as [Symbol] {
                type.mutatingMethod(name) { call in
                    let text: Value = try call.interpreter.interpolate(
                        [call.this(InterpolationBuffer.self).text, ""], [call.arguments])
                    call.receiver = Value(InterpolationBuffer(text: text.asString ?? ""))
                    return .void
                }
            }
        }
        define("Unicode")
        alias("Unicode.Scalar", for: "UnicodeScalar")
        define("LocalizedStringKey") { type in
            type.initializer { call in
                guard let value = call.arguments.first?.value, let text = value.asString else { throw Call.Mismatch() }
                if case .literal(let literal) = value { return .literal(literal.asKey) }
                return .literal(StringLiteral(text, isKey: true))
            }
        }
        alias("LocalizedStringResource", for: "LocalizedStringKey")
        alias("String.LocalizationValue", for: "LocalizedStringKey")
        function("NSLocalizedString") { .string($0.interpreter.localize(StringLiteral(try $0.required()))) }
    }

    private static func addStringInitializers(to type: inout NativeMembers) {
        type.initializer { call in
            if call.arguments.isEmpty { return .string("") }
            if let unit: String = try call.optional("repeating") {
                let count: Int = try call.checkedCount(try call.required("count"))
                try call.interpreter.allocate(count, bytesEach: max(unit.utf8.count, 1))
                return .string(String(repeating: unit, count: count))
            }
            if let specifier: String = try call.optional("format") {
                _ = call.value("locale")
                let values: [Value] =
                    call.has("arguments") ? try call.sequence("arguments") : call.leftovers.map(\.value)
                return .string(try call.interpreter.format(specifier, values))
            }
            if let key = call.value("localized") {
                if case .literal(let literal) = key { return .string(call.interpreter.localize(literal)) }
                return .string(call.interpreter.localize(StringLiteral(try call.interpreter.describe(key))))
            }
            let value: Value = try call.value("stringLiteral") ?? call.value("string") ?? call.requiredValue()
            if let radix: Int = try call.optional("radix"), (2...36).contains(radix), let number = value.wideInteger {
                return .string(String(number, radix: radix, uppercase: try call.optional("uppercase") ?? false))
            }
            guard case .array(let characters, _) = value else { return .string(try call.interpreter.describe(value)) }
            let parts: [String] = characters.compactMap(\.asString)
            try call.interpreter.allocate(parts.reduce(0) { $0 + $1.utf8.count + 8 }, bytesEach: 1)
            return .string(parts.joined())
        }
        let describing: NativeFunction = { call in
            if let value = call.value("reflecting") { return .string(try call.interpreter.debugDescribe(value)) }
            return .string(try call.interpreter.describe(try call.requiredValue("describing")))
        }
        type.initializer(keepsOptionals: true, describing)
        type.staticMethod("localizedStringWithFormat") {
            .string(try $0.interpreter.format(try $0.required(), $0.leftovers.map(\.value)))
        }
    }

    private static func addStringMembers(to type: inout NativeMembers) {
        type.property("count") { .int(try $0.text().count) }
        type.property("startIndex") { $0.index(0) }
        type.property("endIndex") { $0.index(try $0.text().count) }
        type.property("indices") { .array((0..<(try $0.text(bytesEach: 24).count)).map($0.index)) }
        type.reading("isEmpty") { (text: String) in text.isEmpty }
        type.reading("first") { (text: String) in text.first.map(String.init) }
        type.reading("last") { (text: String) in text.last.map(String.init) }
        type.method("uppercased") { .string(try $0.text().uppercased()) }
        type.method("lowercased") { .string(try $0.text().lowercased()) }
        type.property("localizedUppercase") { .string(try $0.text().uppercased()) }
        type.property("localizedLowercase") { .string(try $0.text().lowercased()) }
        for name in ["capitalized", "localizedCapitalized"] as [Symbol] {
            type.property(name) { call in
                var startsWord: Bool = true
                let parts: [String] = try call.text().map { (character: Character) in
                    defer { startsWord = !character.isLetter && character != "'" && character != "’" }
                    return startsWord ? character.uppercased() : character.lowercased()
                }
                return .string(parts.joined())
            }
        }
        type.property("utf8") { .array(try $0.text(bytesEach: 24).utf8.map { .sized(Int($0), .uint8) }) }
        type.property("utf16") { .array(try $0.text(bytesEach: 24).utf16.map { .sized(Int($0), .uint16) }) }
        type.property("unicodeScalars") {
            .array(try $0.text(bytesEach: 24).unicodeScalars.map { .string(String($0)) })
        }
        type.mutatingMethod("append") { call in
            let suffix: Value = try call.value("contentsOf") ?? call.requiredValue()
            guard suffix.asString != nil else { throw Call.Mismatch() }
            try call.interpreter.update(&call.receiver, by: .add, suffix)
            return .void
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

    private static func addCharacterMembers(to type: inout NativeMembers) {
        let tests: [(Symbol, KeyPath<Character, Bool> & Sendable)] = [
            ("isLetter", \.isLetter), ("isNumber", \.isNumber), ("isWholeNumber", \.isWholeNumber),
            ("isWhitespace", \.isWhitespace),
            ("isNewline", \.isNewline), ("isUppercase", \.isUppercase), ("isLowercase", \.isLowercase),
            ("isPunctuation", \.isPunctuation),
            ("isSymbol", \.isSymbol), ("isASCII", \.isASCII), ("isHexDigit", \.isHexDigit),
        ]
        for (name, test) in tests { type.reading(name) { (text: String) in text.first?[keyPath: test] ?? false } }
        type.reading("wholeNumberValue") { (text: String) in text.first?.wholeNumberValue }
        type.reading("hexDigitValue") { (text: String) in text.first?.hexDigitValue }
        type.reading("asciiValue") { (text: String) in
            Value.optional(text.first?.asciiValue.map { .sized(Int($0), .uint8) })
        }
        type.reading("value") { (text: String) in Value.sized(Int(text.unicodeScalars.first?.value ?? 0), .uint32) }
    }
}

extension Call {
    /// The receiver's text, charged for one pass over it.
    func text(bytesEach: Int = 4) throws -> String {
        let text: String = try this()
        try interpreter.charge(text.utf8.count * bytesEach / 24)
        return text
    }
}
