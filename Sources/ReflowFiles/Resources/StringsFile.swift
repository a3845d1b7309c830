/// Reads the `"key" = "value";` entries of a `.strings` file.
struct StringsFile {
    private var rest: Substring.UnicodeScalarView

    static func entries(at path: String) throws(FileError) -> [String: String] {
        let text: String = try TextFile.read(path).text
        var file: StringsFile = StringsFile(rest: text[...].unicodeScalars)
        var entries: [String: String] = [:]
        var words: [String] = []
        while let scalar = file.rest.popFirst() {
            if scalar == "/" {
                file.skipComment()
            } else if scalar == "\"" {
                words.append(file.rest.popQuotedText())
            } else if isBare(scalar) {
                words.append(String(scalar) + String(file.rest.prefix(while: isBare)))
                file.rest = file.rest.drop(while: isBare)
            } else if scalar == ";" {
                guard words.count <= 2 else { break }
                if words.count == 2 { entries[words[0]] = words[1] }
                words = []
            }
        }
        if let key = words.first {
            throw FileError(path: path, reason: "lacks a quote or a semicolon after \"\(key.prefix(40))\"")
        }
        return entries
    }

    private static func isBare(_ scalar: Unicode.Scalar) -> Bool {
        scalar.properties.isAlphabetic || "0123456789_.-".unicodeScalars.contains(scalar)
    }

    private mutating func skipComment() {
        if rest.first == "/" {
            rest = rest.drop { $0 != "\n" }
        } else if rest.first == "*" {
            rest = rest.dropFirst()
            while let scalar = rest.popFirst(), scalar != "*" || rest.first != "/" {}
            rest = rest.dropFirst()
        }
    }
}
