/// Strings and regular expressions.
extension SwiftScanner {
    /// The number of bytes of `count` quotes in a row.
    func quoteLength(at index: Int, count: Int = 1, allowingCurly: Bool = true) -> Int? {
        let isCurly: Bool = allowingCurly && wideScalar(at: index).map(PastedSwift.isCurlyQuote) == true
        guard isCurly || has("\"", at: index) else { return nil }
        let length: Int = isCurly ? 3 : 1
        guard count > 1 else { return length }
        return quoteLength(at: index + length, count: count - 1, allowingCurly: allowingCurly).map { $0 + length }
    }

    mutating func openString(hashes: Int) -> SwiftToken {
        let start: Int = offset + hashes
        let isCurly: Bool = !has("\"", at: start)
        let triple: Int? = quoteLength(at: start, count: 3, allowingCurly: isCurly)
            .flatMap { hashes > 0 && has("#", at: start + $0) ? nil : $0 }
        contexts.append(.string(hashes: hashes, isMultiline: triple != nil, isCurly: isCurly))
        return take(.openingQuote, to: start + (triple ?? quoteLength(at: start) ?? 1))
    }

    mutating func scanString(hashes: Int, isMultiline: Bool, isCurly: Bool) -> SwiftToken? {
        while offset < bytes.count {
            if has("\\", at: offset), hasHashes(hashes, at: offset + 1) {
                offset += 1 + hashes
                if has("(", at: offset) {
                    contexts.append(.interpolation(depth: 1))
                    return take(.opener, to: offset + 1)
                }
                if offset < bytes.count && !has("\n", at: offset) { offset += 1 }
            } else if let length = quoteLength(at: offset, count: isMultiline ? 3 : 1, allowingCurly: isCurly),
                hasHashes(hashes, at: offset + length)
            {
                contexts.removeLast()
                return take(.closingQuote, to: offset + length + hashes)
            } else if has("\n", at: offset) && !isMultiline {
                contexts.removeLast()
                break
            } else {
                offset += 1
            }
        }
        return nil
    }

    mutating func openRegex(hashes: Int) -> SwiftToken {
        let start: Int = offset + hashes + 1
        let isMultiline: Bool = bytes[start...].first { $0 != 32 && $0 != 9 } == UInt8(ascii: "\n")
        contexts.append(.regex(hashes: hashes, isMultiline: isMultiline, start: offset))
        return take(.regex, to: start)
    }

    mutating func scanRegex(hashes: Int, isMultiline: Bool) -> SwiftToken? {
        while offset < bytes.count {
            let closes: Bool = has("/", at: offset) && hasHashes(hashes, at: offset + 1)
            if closes || (has("\n", at: offset) && !isMultiline) {
                contexts.removeLast()
                if closes { offset += 1 + hashes }
                break
            }
            offset += has("\\", at: offset) && byte(at: offset + 1) > 32 ? 2 : 1
        }
        return nil
    }

    /// Nil where the slash is an operator, as in `reduce(1, /)`.
    mutating func scanBareRegex() -> SwiftToken? {
        guard offset >= regexFreeEnd, byte(at: offset + 1) > 32 else { return nil }
        let limit: Int = endOfLine()
        var (end, groups, isInSet): (Int, Int, Bool) = (offset + 1, 0, false)
        while end < limit, groups >= 0, !has("/", at: end) {
            switch Unicode.Scalar(bytes[end]) {
            case "\\": end += 1
            case "[", "]": isInSet = has("[", at: end)
            case "(" where !isInSet: groups += 1
            case ")" where !isInSet: groups -= 1
            default: break
            }
            end += 1
        }
        let isComment: Bool = has("/", at: end + 1) || has("*", at: end + 1)
        if end < limit, groups >= 0, byte(at: end - 1) > 32, !isComment { return take(.regex, to: end + 1) }
        regexFreeEnd = end
        return nil
    }

    private func hasHashes(_ count: Int, at index: Int) -> Bool {
        count == 0 || (index..<index + count).allSatisfy { has("#", at: $0) }
    }
}
