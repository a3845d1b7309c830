import ReflowInterpreter

/// SFSafeSymbols' `SFSymbol`. Its thousands of members follow one rule, so they are worked out and not listed.
package struct SafeSymbol: NativeValue, Equatable {
    package static let typeName: Symbol = "SFSymbol"

    package let rawValue: String

    package var nativeDescription: String { rawValue }

    init(rawValue: String) { self.rawValue = rawValue }

    /// `person2Fill` is `person.2.fill`, `squareGrid2x2` is `square.grid.2x2`, and `_1Circle` is `1.circle`.
    package init(member: String) {
        var words: [String] = [""]
        for character in member.drop(while: { $0 == "_" }) {
            let word: String = words[words.count - 1]
            let startsWord: Bool = character.isUppercase || (character.isNumber && word.first?.isLetter == true)
            if startsWord, !word.isEmpty { words.append("") }
            words[words.count - 1] += character.lowercased()
        }
        rawValue = words.joined(separator: ".")
    }

    static func define(_ type: inout NativeMembers) {
        type.initializer("init(rawValue: String)") { SafeSymbol(rawValue: try $0.required("rawValue")).asValue }
        type.property("rawValue: String") { .string(try $0.this(SafeSymbol.self).rawValue) }
        type.unknownStaticMember { call in
            let isSymbol: Bool = call.arguments.isEmpty && call.name != "allSymbols" && call.name != "allCases"
            return isSymbol ? SafeSymbol(member: call.name.text).asValue : nil
        }
    }
}
