import CMarkdown
import Foundation
import ReflowInterpreter

/// Reads Markdown as Foundation does: CommonMark with strikethrough.
struct Markdown {
    /// The Ogham space stands for a line's end where blocks are not wanted. It is white space, but starts no block.
    private static let lineMark: String = "\u{1680}"
    /// cmark is quadratic on some runs of marks, and prose this long has none.
    private static let lengthLimit: Int = 50_000
    nonisolated(unsafe) private static let strikethrough = {
        cmark_gfm_core_extensions_ensure_registered()
        return cmark_find_syntax_extension("strikethrough")
    }()

    private var runs: [AttributedText.Run] = []
    /// The attributes of each node that is open.
    private var open: [[String: Value]] = [[:]]

    static func mayOccur(in text: String) -> Bool { text.utf8.contains { "*_`~[\\&<".utf8.contains($0) } }

    /// With `isInline`, as in a `Text`, white space stays as it is and there are no blocks.
    static func read(_ text: String, isInline: Bool, in interpreter: Interpreter) throws -> AttributedText {
        guard !isInline || mayOccur(in: text) else { return AttributedText([.init(text: text)]) }
        guard text.utf8.count <= lengthLimit else {
            interpreter.warn("Markdown of more than \(lengthLimit) bytes is shown as it is written")
            return AttributedText([.init(text: text)])
        }
        try interpreter.charge(100 + text.utf8.count * (2 + text.utf8.count / 1000))
        guard isInline else { return AttributedText(Markdown(text).runs) }
        let line = lineMark + text.components(separatedBy: ["\n", "\r"]).joined(separator: lineMark) + lineMark
        var runs = Markdown(line).runs
        for index in runs.indices {
            runs[index].text = runs[index].text.replacingOccurrences(of: lineMark, with: "\n", options: .literal)
        }
        if runs.first?.text.unicodeScalars.first == "\n" { runs[0].text.unicodeScalars.removeFirst() }
        if runs.last?.text.unicodeScalars.last == "\n" { runs[runs.count - 1].text.unicodeScalars.removeLast() }
        return AttributedText(runs)
    }

    private init(_ text: String) {
        let parser = cmark_parser_new(CMARK_OPT_DEFAULT)
        defer { cmark_parser_free(parser) }
        _ = cmark_parser_attach_syntax_extension(parser, Self.strikethrough)
        cmark_parser_feed(parser, text, text.utf8.count)
        guard let document = cmark_parser_finish(parser) else { return }
        let walk = cmark_iter_new(document)
        defer {
            cmark_iter_free(walk)
            cmark_node_free(document)
        }
        while case let event = cmark_iter_next(walk), event != CMARK_EVENT_DONE, let node = cmark_iter_get_node(walk) {
            if event == CMARK_EVENT_ENTER { enter(node) } else { open.removeLast() }
        }
    }

    private mutating func enter(_ node: OpaquePointer) {
        var attributes = open.last ?? [:]
        func add(_ intent: InlineIntent) {
            attributes[InlineIntent.attribute] =
                intent.union(attributes[InlineIntent.attribute]?.native() ?? []).asValue
        }
        var text = cmark_node_get_literal(node).map { String(cString: $0) }
        switch String(cString: cmark_node_get_type_string(node)) {
        case "emph": add(.emphasized)
        case "strong": add(.stronglyEmphasized)
        case "strikethrough": add(.strikethrough)
        case "code": add(.code)
        case "link": attributes["link"] = URL(string: String(cString: cmark_node_get_url(node)))?.asValue
        case "softbreak": text = " "
        case "linebreak": text = "\n"
        case "thematic_break": text = "⸻"
        default: break
        }
        // Only a node without text of its own is ever left.
        if let text { runs.append(.init(text: text, attributes: attributes)) } else { open.append(attributes) }
    }
}
