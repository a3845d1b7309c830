import ReflowInterpreter

extension Library {
    mutating func addCharacters() {
        define("Character", conformances: ["Hashable", "Comparable", "CustomStringConvertible"]) { type in
            type.initializer(
                "init(_ text: Any); init(unicodeScalarLiteral text: Any); init(extendedGraphemeClusterLiteral text: Any)"
            ) { call in
                let text: String = try call.interpreter.describe(call.knownValue(call.arguments[0].label))
                guard let only = text.first, text.dropFirst().isEmpty else {
                    throw call.interpreter.trap("a Character needs exactly one character, not \(text.count)")
                }
                return .character(only)
            }
            Self.addCharacterProperties(to: &type)
            Self.addCodeUnits(to: &type)
        }
        define("Unicode")
        define(
            Unicode.Scalar.typeName, conformances: ["Hashable", "Comparable", "CustomStringConvertible"],
            Self.addScalarMembers)
        alias("Unicode.Scalar", for: Unicode.Scalar.typeName)
        define(ScalarProperties.typeName) { type in
            for (name, test) in ScalarProperties.tests {
                type.reading("\(name): Bool") { (value: ScalarProperties) in test(value.scalar.properties) }
            }
            type.reading("name: String?") { (value: ScalarProperties) in value.scalar.properties.name }
        }
        for name in ["UTF8", "UTF16"] as [Symbol] { define(name) }
        extend("String.Index") { type in
            type.method("utf16Offset(in: some StringProtocol) -> Int") { call in
                let text: Substring = try call.required("in")
                return .int(try text.index(call.receiver, in: call.interpreter).utf16Offset(in: text))
            }
            type.initializer("init(utf16Offset: Int, in: some StringProtocol)") { call in
                let (offset, text): (Int, Substring) = (try call.count("utf16Offset"), try call.required("in"))
                return text.value(
                    of: text.utf16.index(text.startIndex, offsetBy: offset, limitedBy: text.endIndex) ?? text.endIndex)
            }
        }
    }

    private static func addCharacterProperties(to type: inout NativeMembers) {
        let tests: [(String, KeyPath<Character, Bool> & Sendable)] = [
            ("isLetter", \.isLetter), ("isNumber", \.isNumber), ("isWholeNumber", \.isWholeNumber),
            ("isWhitespace", \.isWhitespace),
            ("isNewline", \.isNewline), ("isUppercase", \.isUppercase), ("isLowercase", \.isLowercase),
            ("isCased", \.isCased),
            ("isPunctuation", \.isPunctuation), ("isSymbol", \.isSymbol), ("isMathSymbol", \.isMathSymbol),
            ("isCurrencySymbol", \.isCurrencySymbol), ("isASCII", \.isASCII), ("isHexDigit", \.isHexDigit),
        ]
        for (name, test) in tests {
            type.reading("\(name): Bool") { (character: Character) in character[keyPath: test] }
        }
        type.reading("wholeNumberValue: Int?") { (character: Character) in character.wholeNumberValue }
        type.reading("hexDigitValue: Int?") { (character: Character) in character.hexDigitValue }
        type.reading("asciiValue: UInt8?") { (character: Character) in
            Value.optional(character.asciiValue.map { .sized(Int($0), .uint8) })
        }
        type.method("uppercased() -> String") { .string(try $0.text().uppercased()) }
        type.method("lowercased() -> String") { .string(try $0.text().lowercased()) }
    }

    @Sendable private static func addScalarMembers(to type: inout NativeMembers) {
        type.staticMethod("literal(_ text: String) -> Self") { (try $0.required() as Unicode.Scalar).asValue }
        // Only a byte or a literal is sure to be a scalar, so this leaves the result's type open.
        type.initializer("init(_ value: UInt8); init?(_ value: Int)") { call in
            let value: Value = try call.knownValue()
            guard let code = value.asInt else {
                let scalar: Unicode.Scalar? = try Unicode.Scalar.convert(value, in: call.interpreter)
                return value.isLoose ? scalar.asValue.unwrapped : scalar.asValue
            }
            let scalar: Value = UInt32(exactly: code).flatMap(Unicode.Scalar.init).asValue
            if case .sized(_, .uint8) = value { return scalar.unwrapped }
            return value.isLoose && code < 256 ? scalar.unwrapped : scalar
        }
        type.reading("value: UInt32") { (scalar: Unicode.Scalar) in Value.sized(Int(scalar.value), .uint32) }
        type.reading("isASCII: Bool") { (scalar: Unicode.Scalar) in scalar.isASCII }
        type.reading("properties: Unicode.Scalar.Properties") { (scalar: Unicode.Scalar) in
            ScalarProperties(scalar: scalar)
        }
        type.operation("< (left: Self, right: Self) -> Bool") {
            .bool(try ($0.required() as Unicode.Scalar) < $0.required())
        }
    }
}

private struct ScalarProperties: NativeValue, Equatable {
    static let typeName: Symbol = "Unicode.Scalar.Properties"
    static let tests: [(String, @Sendable (Unicode.Scalar.Properties) -> Bool)] = [
        ("isAlphabetic", { $0.isAlphabetic }), ("isUppercase", { $0.isUppercase }), ("isLowercase", { $0.isLowercase }),
        ("isWhitespace", { $0.isWhitespace }), ("isMath", { $0.isMath }), ("isIdeographic", { $0.isIdeographic }),
        ("isDiacritic", { $0.isDiacritic }), ("isHexDigit", { $0.isHexDigit }),
        ("isASCIIHexDigit", { $0.isASCIIHexDigit }),
        ("isEmoji", { $0.isEmoji }), ("isEmojiPresentation", { $0.isEmojiPresentation }),
        ("isEmojiModifier", { $0.isEmojiModifier }),
        ("isEmojiModifierBase", { $0.isEmojiModifierBase }), ("isVariationSelector", { $0.isVariationSelector }),
        ("isJoinControl", { $0.isJoinControl }),
    ]

    let scalar: Unicode.Scalar
}
