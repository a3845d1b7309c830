/// `count = 5`, as typed at the prompt.
package struct TypedAssignment {
    let name: String
    let value: String

    package init?(_ text: String) {
        let line = text.drop(while: \.isWhitespace)
        let name = line.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." }
        let rest = line[name.endIndex...].drop(while: \.isWhitespace)
        guard name.first?.isLetter == true, rest.first == "=", !rest.hasPrefix("==") else { return nil }
        self.name = String(name)
        value = rest.dropFirst().trimmed
    }
}
