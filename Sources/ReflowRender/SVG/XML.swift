/// Writes elements whose attributes and text can hold anything.
enum XML {
    /// One whose value is empty is left out.
    typealias Attribute = (name: String, value: String)

    static func element(_ name: String, _ attributes: [Attribute] = [], content: String = "") -> String {
        let start = opening(name, attributes)
        return content.isEmpty ? start.dropLast() + "/>" : start + content + "</\(name)>"
    }

    static func opening(_ name: String, _ attributes: [Attribute]) -> String {
        var tag = "<" + name
        for (name, value) in attributes where !value.isEmpty { tag += " \(name)=\"\(escaped(value))\"" }
        return tag + ">"
    }

    /// Characters that XML forbids become ones that show.
    static func escaped(_ text: String) -> String {
        // The four marks are `"`, `&`, `<` and `>`.
        if text.utf8.allSatisfy({ $0 >= 32 && $0 < 127 && $0 != 34 && $0 != 38 && $0 != 60 && $0 != 62 }) {
            return text
        }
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
