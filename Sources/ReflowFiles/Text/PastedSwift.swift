/// Undoes what web pages and word processors do to Swift: curly quotes, and spaces that only look like spaces.
///
/// The text of string literals and comments stays as it is, and so do line numbers.
package struct PastedSwift {
    private enum Context {
        /// Code inside a string's interpolation, with the number of parentheses that are open.
        case interpolation(depth: Int)
        case string(hashes: Int, isMultiline: Bool, isCurly: Bool)
    }

    private var scalars: [Unicode.Scalar]
    private var position: Int = 0
    private var contexts: [Context] = []
    private var invisiblePositions: Set<Int> = []

    package static func cleaned(_ source: String) -> String {
        // Only ASCII has as many UTF-16 units as bytes, and a string knows both counts without looking.
        guard source.utf16.count != source.utf8.count,
            source.unicodeScalars.contains(where: { isCurlyQuote($0) || isOddSpace($0) || isInvisible($0) })
        else { return source }
        var scanner: PastedSwift = PastedSwift(scalars: Array(source.unicodeScalars))
        while scanner.position < scanner.scalars.count {
            if case .string(let hashes, let isMultiline, let isCurly) = scanner.contexts.last {
                scanner.scanString(hashes: hashes, isMultiline: isMultiline, isCurly: isCurly)
            } else {
                scanner.scanCode()
            }
        }
        var result: String.UnicodeScalarView = String.UnicodeScalarView()
        for (index, scalar) in scanner.scalars.enumerated() where !scanner.invisiblePositions.contains(index) {
            result.append(scalar)
        }
        return String(result)
    }

    package static func isCurlyQuote(_ scalar: Unicode.Scalar) -> Bool { (0x201C...0x201F).contains(scalar.value) }

    private static func isOddSpace(_ scalar: Unicode.Scalar) -> Bool {
        scalar.value == 0xA0 || (0x2000...0x200A).contains(scalar.value) || scalar.value == 0x202F
            || scalar.value == 0x3000
    }

    package static func isInvisible(_ scalar: Unicode.Scalar) -> Bool {
        scalar.value == 0x200B || scalar.value == 0xFEFF || scalar.value == 0x2060
    }

    private func peek(_ offset: Int) -> Unicode.Scalar? {
        scalars.indices.contains(position + offset) ? scalars[position + offset] : nil
    }

    private func hasQuotes(_ count: Int, allowingCurly: Bool) -> Bool {
        (0..<count).allSatisfy { peek($0).map { $0 == "\"" || (allowingCurly && Self.isCurlyQuote($0)) } ?? false }
    }

    private func hasHashes(_ count: Int, at offset: Int) -> Bool {
        (0..<count).allSatisfy { peek(offset + $0) == "#" }
    }

    private mutating func passQuotes(_ count: Int) {
        scalars.replaceSubrange(position..<position + count, with: repeatElement("\"", count: count))
        position += count
    }

    private mutating func scanCode() {
        let scalar: Unicode.Scalar = scalars[position]
        if scalar == "/" && peek(1) == "/" {
            while let next = peek(0), next != "\n" { position += 1 }
        } else if scalar == "/" && peek(1) == "*" {
            skipBlockComment()
        } else if hasQuotes(1, allowingCurly: true) {
            var hashes: Int = 0
            while peek(-hashes - 1) == "#" { hashes += 1 }
            let isCurly: Bool = scalar != "\""
            let isMultiline: Bool = hasQuotes(3, allowingCurly: isCurly) && peek(3) != "#"
            contexts.append(.string(hashes: hashes, isMultiline: isMultiline, isCurly: isCurly))
            passQuotes(isMultiline ? 3 : 1)
        } else {
            if Self.isOddSpace(scalar) { scalars[position] = " " }
            if Self.isInvisible(scalar) { invisiblePositions.insert(position) }
            if case .interpolation(let depth) = contexts.last, scalar == "(" || scalar == ")" {
                contexts.removeLast()
                if scalar == "(" || depth > 1 {
                    contexts.append(.interpolation(depth: depth + (scalar == "(" ? 1 : -1)))
                }
            }
            position += 1
        }
    }

    private mutating func skipBlockComment() {
        var depth: Int = 0
        repeat {
            let step: Int = peek(0) == "/" && peek(1) == "*" ? 1 : (peek(0) == "*" && peek(1) == "/" ? -1 : 0)
            depth += step
            position += step == 0 ? 1 : 2
        } while depth > 0 && position < scalars.count
    }

    private mutating func scanString(hashes: Int, isMultiline: Bool, isCurly: Bool) {
        let quotes: Int = isMultiline ? 3 : 1
        if peek(0) == "\\" && hasHashes(hashes, at: 1) {
            if peek(1 + hashes) == "(" { contexts.append(.interpolation(depth: 1)) }
            position += 2 + hashes
        } else if hasQuotes(quotes, allowingCurly: isCurly) && hasHashes(hashes, at: quotes) {
            contexts.removeLast()
            passQuotes(quotes)
        } else {
            if peek(0) == "\n" && !isMultiline { contexts.removeLast() }
            position += 1
        }
    }
}
