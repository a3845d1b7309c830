/// Writes elements whose attributes and text can hold anything.
enum XML {
    static func element(_ name: String, _ attributes: KeyValuePairs<String, String>, content: String = "") -> String {
        let written: String = attributes.filter { !$0.value.isEmpty }.map { " \($0.key)=\"\(escaped($0.value))\"" }
            .joined()
        return content.isEmpty ? "<\(name)\(written)/>" : "<\(name)\(written)>\(content)</\(name)>"
    }

    /// Characters that XML forbids become ones that show.
    static func escaped(_ text: String) -> String {
        var result: String = ""
        for scalar in text.printable.unicodeScalars {
            switch scalar {
            case "&": result += "&amp;"
            case "<": result += "&lt;"
            case ">": result += "&gt;"
            case "\"": result += "&quot;"
            case "\u{FFFE}", "\u{FFFF}": result += "\u{FFFD}"
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result
    }
}
