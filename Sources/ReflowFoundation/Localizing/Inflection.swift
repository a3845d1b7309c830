import Foundation
import ReflowInterpreter

/// Automatic grammar agreement, `^[3 box](inflect: true)`, for English nouns. Apple's dictionary is not public.
struct Inflection {
    private static let irregular: [String: String] = [
        "person": "people", "child": "children", "man": "men", "woman": "women", "foot": "feet", "tooth": "teeth",
        "mouse": "mice", "goose": "geese", "leaf": "leaves", "life": "lives", "knife": "knives", "half": "halves",
        "shelf": "shelves", "loaf": "loaves", "potato": "potatoes", "tomato": "tomatoes", "hero": "heroes",
        "quiz": "quizzes", "sheep": "sheep", "fish": "fish", "deer": "deer", "series": "series", "species": "species",
    ]

    let arguments: [Filling]
    let locale: String

    /// The text without Apple's attributes, which are written `^[text](attributes)`.
    func applied(to template: String, in interpreter: Interpreter) throws -> String {
        guard template.utf8.contains(UInt8(ascii: "^")) else { return template }
        var (result, rest) = ("", template[...])
        while let open = rest.range(of: "^["), let middle = rest[open.upperBound...].range(of: "]("),
            let close = rest[middle.upperBound...].firstIndex(of: ")")
        {
            try interpreter.charge(100)
            let words = String(rest[open.upperBound..<middle.lowerBound])
            let inflects = rest[middle.upperBound..<close].filter { !$0.isWhitespace }.contains("inflect:true")
            if inflects, !locale.hasPrefix("en") {
                interpreter.warn("words agree with their number only in English, not in \(locale)")
            }
            result += rest[..<open.lowerBound] + (inflects && locale.hasPrefix("en") ? agreeing(words) : words)
            rest = rest[close...].dropFirst()
        }
        return result + rest
    }

    /// Its last word follows its first number.
    private func agreeing(_ phrase: String) -> String {
        var words = phrase.components(separatedBy: " ")
        let count = words.lazy.compactMap { word in
            Double(word)
                ?? word.unicodeScalars.lazy.compactMap { Filling.marked(by: $0, among: arguments)?.value.asDouble }
                .first
        }.first
        guard let count, let last = words.popLast() else { return phrase }
        let noun = last.unicodeScalars.map { Filling.marked(by: $0, among: arguments)?.text ?? String($0) }.joined()
        guard noun.last?.isLetter == true else { return phrase }
        let lowercased = noun.lowercased()
        let form = count == 1 ? Self.singular(of: lowercased) : Self.plural(of: Self.singular(of: lowercased))
        let shared = zip(lowercased, form).prefix { $0 == $1 }.count
        return (words + [String(noun.prefix(shared)) + form.dropFirst(shared)]).joined(separator: " ")
    }

    private static func plural(of noun: String) -> String {
        if let known = irregular[noun] { return known }
        if ["s", "x", "z", "ch", "sh"].contains(where: noun.hasSuffix) { return noun + "es" }
        let endsInConsonantY = noun.hasSuffix("y") && noun.dropLast().last.map { !"aeiou".contains($0) } == true
        return endsInConsonantY ? noun.dropLast() + "ies" : noun + "s"
    }

    private static func singular(of noun: String) -> String {
        if let known = irregular.first(where: { $0.value == noun }) { return known.key }
        if ["ss", "us", "is"].contains(where: noun.hasSuffix) || !noun.hasSuffix("s") { return noun }
        if noun.hasSuffix("ies"), !["movies", "cookies", "calories", "pies"].contains(noun) {
            return noun.dropLast(3) + "y"
        }
        return String(noun.dropLast(["sses", "xes", "ches", "shes"].contains(where: noun.hasSuffix) ? 2 : 1))
    }
}
