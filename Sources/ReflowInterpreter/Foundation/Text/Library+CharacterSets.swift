extension Library {
    mutating func addCharacterSets() {
        define("CharacterSet") { type in
            let sets: [(Symbol, @Sendable (Character) -> Bool)] = [
                ("whitespaces", { $0.isWhitespace && !$0.isNewline }), ("newlines", { $0.isNewline }),
                ("whitespacesAndNewlines", { $0.isWhitespace }), ("letters", { $0.isLetter }),
                ("decimalDigits", { $0.isWholeNumber }),
                ("alphanumerics", { $0.isLetter || $0.isNumber }), ("punctuationCharacters", { $0.isPunctuation }),
                ("uppercaseLetters", { $0.isUppercase }), ("lowercaseLetters", { $0.isLowercase }),
            ]
            for (name, test) in sets { type.constant(name, CharacterClass(contains: test)) }
            let marksInURLs: KeyValuePairs<Symbol, String> = [
                "urlQueryAllowed": "/:;?@", "urlFragmentAllowed": "/:;?@", "urlPathAllowed": "/:;@",
                "urlHostAllowed": ":;[]",
            ]
            for (name, marks) in marksInURLs {
                let allowed: String = "!$&'()*+,-.=_~" + marks
                type.constant(
                    name, CharacterClass { $0.isASCII && ($0.isLetter || $0.isNumber) || allowed.contains($0) })
            }
            type.initializer { call in
                let members: Set<Character> = Set(try call.required("charactersIn") as String)
                return Value(CharacterClass { members.contains($0) })
            }
            type.reading("inverted") { (set: CharacterClass) in
                CharacterClass(contains: set.contains, isInverted: !set.isInverted)
            }
            type.method("contains") {
                try .bool($0.interpreter.describe($0.requiredValue()).allSatisfy($0.this(CharacterClass.self).has))
            }
        }
        extend("StringProtocol") { type in
            type.method("trimmingCharacters") { call in
                let set: CharacterClass = try call.required("in")
                var text: Substring = try call.text().drop(while: set.has)
                while text.last.map(set.has) == true { text.removeLast() }
                return .string(String(text))
            }
            type.method("components") { call in
                let set: CharacterClass = try call.required("separatedBy")
                return try call.text(bytesEach: 24).split(omittingEmptySubsequences: false, whereSeparator: set.has)
                    .map(String.init).asValue
            }
            type.method("addingPercentEncoding") { call in
                let allowed: CharacterClass = try call.required("withAllowedCharacters")
                let parts: [String] = try call.text(bytesEach: 24).utf8.map { (byte: UInt8) in
                    let character: Character = Character(Unicode.Scalar(byte))
                    return character.isASCII && allowed.has(character)
                        ? String(character) : (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
                }
                return .wrapped(.string(parts.joined()))
            }
            type.method("rangeOfCharacter") { call in
                let set: CharacterClass = try call.required("from")
                return try call.indices(Array(try call.text()).firstIndex(where: set.has).map { $0..<$0 + 1 })
            }
        }
    }
}
