#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

extension Interpreter {
    /// `String(format:)`, with positions such as `%1$@`. Arguments are checked, so a wrong specifier cannot crash.
    package func format(_ specifier: String, _ arguments: [Value]) throws -> String {
        try allocate(specifier.utf8.count + 20)
        var length: Int = 0
        return try FormatString(specifier).filled { (part: FormatString.Specifier) in
            guard arguments.indices.contains(part.argument) else { return "" }
            let text: String = try convert(
                arguments[part.argument].unwrapped, options: String(part.options), conversion: part.conversion)
            length += text.utf8.count
            try allocate(length, bytesEach: 1)
            return text
        }
    }

    /// One C conversion of one number.
    static func printed(_ format: String, _ number: any CVarArg) -> String {
        var buffer: [CChar] = Array(repeating: 0, count: 1400)
        let length: Int32 = withVaList([number]) { vsnprintf(&buffer, 1400, format, $0) }
        return String(
            decoding: buffer.prefix(min(max(Int(length), 0), 1399)).map { UInt8(bitPattern: $0) }, as: UTF8.self)
    }

    private func convert(_ value: Value, options: String, conversion: Character) throws -> String {
        let numbers: [Substring] = options.split { !$0.isNumber }
        let safe: String = numbers.allSatisfy { $0.count <= 3 } && !options.contains("$") ? options : ""
        if "fFeEgG".contains(conversion), let number = value.asDouble {
            return Self.printed("%\(safe)\(conversion)", number)
        }
        if "diuxXo".contains(conversion),
            let number = value.asInt ?? value.asDouble.flatMap({ Int(exactly: $0.rounded(.towardZero)) })
        {
            return Self.printed("%\(safe)l\(conversion)", number)
        }
        return try describe(value)
    }
}
