import ReflowFiles
import ReflowSession

/// Builds one line of JSON as bytes, with keys in the order in which they are written.
struct JSONWriter {
    private var bytes: [UInt8] = []
    private var needsComma: Bool = false

    var text: String { String(decoding: bytes, as: UTF8.self) }

    mutating func object(_ key: String? = nil, _ members: (inout JSONWriter) -> Void) {
        enclose(key, in: ("{", "}"), members)
    }

    mutating func array<Items: Sequence>(
        _ key: String? = nil, _ items: Items, _ element: (inout JSONWriter, Items.Element) -> Void
    ) {
        enclose(key, in: ("[", "]")) { writer in
            for item in items { element(&writer, item) }
        }
    }

    /// A member of an object, or with no key an element of an array.
    mutating func value(_ key: String?, _ datum: Datum) {
        switch datum {
        case .null: begin(key, with: "null")
        case .flag(let flag): begin(key, with: flag ? "true" : "false")
        case .number(let number): begin(key, with: number.isFinite ? number.literal(decimals: 4) : "null")
        case .text(let text):
            begin(key, with: "")
            write(text)
        case .list(let items): array(key, items) { $0.value(nil, $1) }
        case .record(let members):
            object(key) { writer in
                for (key, value) in members { writer.value(key, value) }
            }
        }
    }

    mutating func text(_ key: String, _ text: String?) { value(key, text.map(Datum.text) ?? .null) }
    mutating func number(_ key: String, _ number: Double) { value(key, .number(number)) }
    mutating func flag(_ key: String, _ flag: Bool) { value(key, .flag(flag)) }

    private mutating func enclose(_ key: String?, in marks: (String, String), _ content: (inout JSONWriter) -> Void) {
        begin(key, with: marks.0)
        needsComma = false
        content(&self)
        append(marks.1)
        needsComma = true
    }

    private mutating func begin(_ key: String?, with token: String) {
        if needsComma { append(", ") }
        if let key {
            write(key)
            append(": ")
        }
        append(token)
        needsComma = true
    }

    /// The literal is also safe inside an HTML script element, and on a terminal.
    private mutating func write(_ text: String) {
        bytes.append(UInt8(ascii: "\""))
        defer { bytes.append(UInt8(ascii: "\"")) }
        guard !text.allBytes(satisfy: \.isASCIILetterOrDigit) else { return append(text) }
        var previous: Unicode.Scalar = " "
        for scalar in text.unicodeScalars {
            switch scalar {
            case "\"", "\\": bytes += [UInt8(ascii: "\\"), UInt8(ascii: scalar)]
            case "\n": append("\\n")
            case "/" where previous == "<", "!" where previous == "<": escape(scalar)
            case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}"..."\u{202E}": escape(scalar)
            case " "..."~": bytes.append(UInt8(ascii: scalar))
            default: bytes += scalar.utf8
            }
            previous = scalar
        }
    }

    private mutating func append(_ text: String) {
        var text: String = text
        text.withUTF8 { bytes.append(contentsOf: $0) }
    }

    private mutating func escape(_ scalar: Unicode.Scalar) {
        bytes += "\\u".utf8
        bytes += String(0x10000 + scalar.value, radix: 16).utf8.dropFirst()
    }
}
