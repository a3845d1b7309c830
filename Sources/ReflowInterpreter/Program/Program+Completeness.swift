import SwiftSyntax

extension Program {
    /// False while more lines could complete the text: a bracket or a multi-line string is open, or an attribute,
    /// an operator or a type's head waits for what follows.
    package static func isComplete(_ text: String) -> Bool {
        LargeStack.run {
            let tree: SourceFileSyntax = ParsedFile.parse(Array(text.utf8))
            guard tree.hasError else { return true }
            var open: Int = 0
            var last: TokenSyntax?
            var inString: Bool = false
            for token in tree.tokens(viewMode: .sourceAccurate) where token.tokenKind != .endOfFile {
                switch token.tokenKind {
                case .leftBrace, .leftParen, .leftSquare, .poundIf: open += 1
                case .rightBrace, .rightParen, .rightSquare, .poundEndif: open -= 1
                case .multilineStringQuote: inString.toggle()
                default: break
                }
                last = token
            }
            if open > 0 || inString { return false }
            if tree.statements.last?.item.is(MissingDeclSyntax.self) == true { return false }
            switch last?.tokenKind {
            case .binaryOperator, .equal, .comma, .arrow: return false
            default: return true
            }
        }
    }

}
