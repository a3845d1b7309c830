import ReflowFiles
import SwiftDiagnostics
import SwiftParserDiagnostics
import SwiftSyntax

extension SourceMap {
    /// Wording a node's errors takes time that grows with the square of their number.
    private static let faultLimit: Int = 64

    /// `text` is the file's, or the part of it that starts at `offset`.
    func parse(_ text: [UInt8], at offset: Int = 0) throws(SyntaxError) -> SourceFileSyntax {
        let tree: SourceFileSyntax
        do { tree = try ParsedFile.parse(text, at: offset) } catch {
            throw self.error(error.message, at: offset + error.offset)
        }
        guard !tree.hasError else { throw firstError(in: tree) }
        return tree
    }

    private func firstError(in tree: SourceFileSyntax) -> SyntaxError {
        let broken: Syntax = Self.firstBrokenPart(
            of: tree.statements.first { $0.hasError }.map(Syntax.init) ?? Syntax(tree))
        let first: Diagnostic? = ParseDiagnosticsGenerator.diagnostics(for: broken).first {
            $0.diagMessage.severity == .error
        }
        guard let first else { return error("this is not valid Swift", at: broken.span.lowerBound) }
        return error(String(first.message.prefix(200)), at: first.position.utf8Offset)
    }

    /// The largest node that holds the first fault and not too many others.
    private static func firstBrokenPart(of root: Syntax) -> Syntax {
        var path: [Syntax] = [root]
        while let inner = path.last?.children(viewMode: .all).first(where: \.hasError) { path.append(inner) }
        var part: Syntax = path.removeLast()
        var faults: Int = 1
        for parent in path.reversed() {
            var waiting: [Syntax] = Array(brokenChildren(of: parent).dropFirst())
            while faults <= faultLimit, let node = waiting.popLast() {
                let inner: [Syntax] = brokenChildren(of: node)
                waiting += inner
                if inner.isEmpty { faults += 1 }
            }
            guard faults <= faultLimit else { break }
            part = parent
        }
        return part
    }

    private static func brokenChildren(of node: Syntax) -> [Syntax] { node.children(viewMode: .all).filter(\.hasError) }
}
