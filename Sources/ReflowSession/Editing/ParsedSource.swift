import ReflowInterpreter
import ReflowViews
import SwiftSyntax

/// One file's syntax, for edits that have to fit into it. Use it inside `LargeStack.run`.
package struct ParsedSource: Sendable {
    package let file: String
    package let text: String
    let tree: SourceFileSyntax
    private let bytes: [UInt8]
    private let lines: LineTable

    package init(file: String, text: String) {
        self.file = file
        self.text = text
        tree = SourceFile(path: file, text: text).syntax() ?? SourceFileSyntax(statements: [])
        bytes = Array(text.utf8)
        lines = LineTable(text)
    }

    /// An edit that changes nothing yet.
    package var edit: SourceEdit { SourceEdit(file: file, original: text) }

    /// The chain in which a view or a modifier is named at that place.
    package func chain(at place: Location) -> ViewChain? {
        let offset = lines.offset(line: place.line, column: place.column)
        guard place.file == file, let token = tree.token(at: AbsolutePosition(utf8Offset: offset)),
            let name = token.parent?.as(DeclReferenceExprSyntax.self)
        else { return nil }
        let member = name.parent?.as(MemberAccessExprSyntax.self)
        return ViewChain(
            around: member.flatMap { $0.declName.id == name.id ? ExprSyntax($0) : nil } ?? ExprSyntax(name))
    }

    package func text(in range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }

    /// The spaces and tabs with which the line around an offset starts.
    package func indent(at offset: Int) -> String {
        let start = offset - lines.place(of: offset).column + 1
        return String(decoding: bytes[start...].prefix { $0 == 32 || $0 == 9 }, as: UTF8.self)
    }

    /// One level of the file's own indentation.
    package var indentUnit: String {
        let indents = SourceEdit.lines(of: text).lazy.filter { !$0.trimmed.isEmpty && !$0.trimmed.hasPrefix("*") }
            .map { $0.prefix(while: \.isWhitespace) }
        return indents.first { $0.count > 1 || $0 == "\t" }.map(String.init) ?? "    "
    }

    /// A stretch of the file, with each line after its first indented further.
    func copy(_ range: Range<Int>, indentingBy indent: String) -> [SourceEdit.Piece] {
        var pieces: [SourceEdit.Piece] = []
        var start = range.lowerBound
        for offset in range.dropLast() where bytes[offset] == 10 && bytes[offset + 1] != 10 {
            pieces += [.copy(start..<offset + 1), .text(indent)]
            start = offset + 1
        }
        return pieces + [.copy(start..<range.upperBound)]
    }

    /// The same with each of those lines indented less.
    func copy(_ range: Range<Int>, outdentingBy indent: String) -> [SourceEdit.Piece] {
        var pieces: [SourceEdit.Piece] = []
        var start = range.lowerBound
        for offset in range where bytes[offset] == 10 && bytes[offset + 1..<range.upperBound].starts(with: indent.utf8)
        {
            pieces.append(.copy(start..<offset + 1))
            start = offset + 1 + indent.utf8.count
        }
        return pieces + [.copy(start..<range.upperBound)]
    }

    /// Adds modifiers such as `.padding()` after that many of a chain's own, on new lines if that is how it is written.
    package func adding(_ modifiers: [String], to chain: ViewChain, after count: Int) -> SourceEdit {
        let end = chain.range(through: count).upperBound
        var separator = ""
        if let broken = chain.modifiers.first(where: \.startsLine) {
            separator = "\n" + indent(at: broken.range.lowerBound)
        } else if text(in: chain.range).contains("\n") {
            separator = "\n" + indent(at: chain.range.lowerBound)
        } else if chain.modifiers.isEmpty, chain.whole.leadingTrivia.contains(where: \.isNewline),
            chain.whole.trailingTrivia.allSatisfy(\.isWhitespace)
        {
            separator = "\n" + indent(at: chain.range.lowerBound) + indentUnit
        }
        var edit = edit
        edit.insert(modifiers.map { separator + $0 }.joined(), at: end)
        return edit
    }

    /// Takes a modifier out, with its line if it has one to itself. Comments stay.
    package func removing(_ modifier: ViewChain.Link) -> SourceEdit {
        var start = modifier.range.lowerBound
        let endsLine = modifier.range.upperBound == bytes.count || bytes[modifier.range.upperBound] == 10
        if modifier.startsLine, endsLine { start = max(0, start - lines.place(of: start).column) }
        var edit = edit
        edit.replace(start..<modifier.range.upperBound, with: "")
        return edit
    }
}

extension SyntaxProtocol {
    /// Its byte offsets, without the comments and spaces around it.
    var offsets: Range<Int> {
        let start = positionAfterSkippingLeadingTrivia.utf8Offset
        return start..<max(start, endPositionBeforeTrailingTrivia.utf8Offset)
    }

    /// From its parent to the file.
    var enclosing: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent).dropFirst() }
}
