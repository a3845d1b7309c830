import SwiftSyntax

/// A built-in's declaration as Swift spells it, without its keyword: `prefix(_ count: Int) -> SubSequence`.
///
/// It is parsed when first needed, into the same `FunctionSignature` that a declared function has. A parameter whose inner
/// name is `_` is harmless: the built-in need not read it.
package final class NativeSignature: Sendable {
    /// The types that signatures name are always the library's, whatever source declares.
    private static let scope: LexicalScope = LexicalScope(
        file: SourceMap(SourceFile(path: "", text: ""), index: -1), isLibrary: true)

    package let name: Symbol
    package let text: String
    private let parsed: Once<FunctionSignature?> = Once()

    private init(_ text: Substring) {
        self.text = String(text)
        // By bytes, since every start reads the names of hundreds.
        let isWord = text.utf8.first.map { ($0 | 0x20) &- UInt8(ascii: "a") < 26 } ?? false
        let head = text.utf8.prefix { byte in
            switch Unicode.Scalar(byte) {
            case "(": false
            case "<", ":", "?": !isWord
            case " ": isWord
            default: true
            }
        }
        name = Symbol(String(decoding: head, as: UTF8.self))
    }

    /// Each declaration in a text. A new one starts after `;`, and on every line that is not indented.
    package static func list(_ declarations: some CustomStringConvertible) -> [NativeSignature] {
        let text: Substring.UTF8View = declarations.description[...].utf8
        var found: [NativeSignature] = []
        var start: String.Index = text.startIndex
        func finish(at end: String.Index) {
            let part = Substring(text[start..<end].drop { $0 <= 32 })
            if !part.isEmpty { found.append(NativeSignature(part)) }
        }
        for index in text.indices where text[index] == UInt8(ascii: ";") || text[index] == UInt8(ascii: "\n") {
            let next: String.Index = text.index(after: index)
            if text[index] == UInt8(ascii: "\n"), text[next...].first == UInt8(ascii: " ") { continue }
            finish(at: index)
            start = next
        }
        finish(at: text.endIndex)
        return found
    }

    /// Whether it is more than a name, and parses.
    package var isWellFormed: Bool { signature != nil }

    /// A property's has only a result.
    var signature: FunctionSignature? { parsed.box(parse).content }

    private func parse() -> FunctionSignature? {
        let rest: Substring = text.dropFirst(name.text.count)
        guard !rest.isEmpty else { return nil }
        let isFailable: Bool = rest.hasPrefix("?")
        let source: String =
            rest.hasPrefix(":") ? "func f() ->" + rest.dropFirst() : "func f" + rest.dropFirst(isFailable ? 1 : 0)
        guard let tree = try? ParsedFile.parse(Array(source.utf8)), !tree.hasError,
            let node = tree.statements.first?.item.as(FunctionDeclSyntax.self)
        else { return nil }
        let generics = GenericClause(node.genericParameterClause, node.genericWhereClause)
        let scope: LexicalScope =
            generics.isEmpty ? Self.scope : LexicalScope(.block, named: "", in: Self.scope, generics: generics)
        var signature = FunctionSignature(node.signature, attributes: [], in: scope)
        signature.isFailable = isFailable
        signature.isInitializer = name == .initializer
        signature.generics = generics.parameters
        if name == .subscripting {
            signature.parameters = node.signature.parameterClause.parameters.map {
                FunctionParameter($0, isSubscript: true, in: scope)
            }
        }
        if text.first?.isLetter != true { signature.dropLabels() }
        return signature
    }
}
