import SwiftSyntax

extension Lowerer {
    func string(_ node: StringLiteralExprSyntax) -> Expression.Kind {
        var pieces: [String] = [""]
        var interpolations: [[ArgumentExpression]] = []
        let pounds: Int = node.openingPounds?.text.count ?? 0
        for segment in node.segments {
            switch segment {
            case .stringSegment(let text): pieces[pieces.count - 1] += Self.unescape(text.content.text, pounds: pounds)
            case .expressionSegment(let interpolation):
                interpolations.append(arguments(interpolation.expressions))
                pieces.append("")
            @unknown default: break
            }
        }
        return interpolations.isEmpty
            ? .constant(.literal(StringLiteral(pieces[0]))) : .interpolation(pieces: pieces, interpolations)
    }

    private static func unescape(_ text: String, pounds: Int) -> String {
        guard text.utf8.contains(where: { $0 == UInt8(ascii: "\\") || $0 == UInt8(ascii: "\r") }) else { return text }
        let escapes: [Unicode.Scalar: Unicode.Scalar] = ["n": "\n", "t": "\t", "r": "\r", "0": "\0"]
        var result = String.UnicodeScalarView()
        var rest: ArraySlice<Unicode.Scalar> = text.unicodeScalars.filter { $0 != "\r" }.map { $0 }[...]
        while let scalar = rest.popFirst() {
            guard scalar == "\\", rest.count >= pounds, rest.prefix(pounds).allSatisfy({ $0 == "#" }) else {
                result.append(scalar)
                continue
            }
            rest = rest.dropFirst(pounds)
            guard let code = rest.popFirst(), code != "\n" else { continue }
            guard code == "u" else {
                result.append(escapes[code] ?? code)
                continue
            }
            let digits: ArraySlice<Unicode.Scalar> = rest.dropFirst().prefix { $0 != "}" }
            rest = rest.dropFirst(digits.count + 2)
            let value: UInt32? = UInt32(String(String.UnicodeScalarView(digits)), radix: 16)
            result.append(value.flatMap(Unicode.Scalar.init) ?? "\u{FFFD}")
        }
        return String(result)
    }

    static func integer(_ text: String) -> Value {
        let digits: String = text.filter { $0 != "_" }
        let radix: Int = ["0x": 16, "0o": 8, "0b": 2][digits.prefix(2)] ?? 10
        let body: Substring = digits.dropFirst(radix == 10 ? 0 : 2)
        if let number = Int(body, radix: radix) { return .number(number, Double(number)) }
        if let bits = UInt(body, radix: radix) { return .sized(Int(bitPattern: bits), .uint64) }
        return .double(Double(digits) ?? .infinity)
    }
}
