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
            type.initializer { call in
                let members: Set<Character> = Set(try call.required("charactersIn") as String)
                return Value(CharacterClass { members.contains($0) })
            }
            type.reading("inverted") { (set: CharacterClass) in
                CharacterClass(contains: set.contains, isInverted: !set.isInverted)
            }
            type.method("contains") {
                try .bool(($0.required() as String).allSatisfy($0.this(CharacterClass.self).has))
            }
        }
        extend("String") { type in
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
            type.method("rangeOfCharacter") { call in
                let set: CharacterClass = try call.required("from")
                return call.indices(Array(try call.text()).firstIndex(where: set.has).map { $0..<$0 + 1 })
            }
        }
    }
}
