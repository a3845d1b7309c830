/// Swift that arrives a line at a time. Each line is read once, so a paste costs only its length.
package struct SwiftDraft {
    private var scanner: SwiftScanner = SwiftScanner()
    private var openBrackets: Int = 0
    private var last: SwiftToken?
    private var awaitsOperand: Bool = false
    /// Whether the last statement is only attributes and modifiers so far.
    private var awaitsDeclaration: Bool = false

    package init() {}

    /// As it was given.
    package var text: String { String(decoding: scanner.bytes, as: UTF8.self) }

    /// Whether the next line would be part of a string, and so mean nothing else.
    package var isInText: Bool { scanner.isInText }

    /// False while more lines could complete it: a bracket, a string or a comment is open, or an attribute or an
    /// operator waits for what follows.
    package var isComplete: Bool {
        openBrackets <= 0 && scanner.contexts.isEmpty && !awaitsOperand && !awaitsDeclaration
    }

    package mutating func append(line: String) {
        scanner.append(line: line)
        while let token = scanner.next() {
            guard token.kind != .oddSpace else { continue }
            if openBrackets <= 0 { followDeclaration(to: token) }
            if token.kind == .opener || scanner.spells("#if", token) { openBrackets += 1 }
            if token.kind == .closer || scanner.spells("#endif", token) { openBrackets -= 1 }
            let standsAlone =
                last.map { scanner.spells("operator", $0) } == true || token.startsLine && scanner.spells("...", token)
            awaitsOperand =
                token.starts(with: ",") || (token.kind == .symbols && !scanner.endsInOperand && !standsAlone)
            last = token
        }
    }

    private mutating func followDeclaration(to token: SwiftToken) {
        if token.starts(with: "@") {
            awaitsDeclaration = true
        } else if token.kind == .modifier {
            awaitsDeclaration = awaitsDeclaration || token.startsLine
        } else if token.followsSpace {
            awaitsDeclaration = false
        }
    }
}
