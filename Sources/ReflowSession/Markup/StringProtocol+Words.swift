extension StringProtocol {
    package var trimmed: String {
        var slice: SubSequence = drop(while: \.isWhitespace)
        while slice.last?.isWhitespace == true { slice = slice.dropLast() }
        return String(slice)
    }

    /// Cut to a length, with an ellipsis where something is left out.
    package func shortened(to limit: Int) -> String {
        utf8.count <= limit || dropFirst(limit).isEmpty ? String(self) : prefix(Swift.max(0, limit - 1)).trimmed + "…"
    }

    /// Lower-case letters and digits only, so that `iPhone 17` and `iphone-17` compare equal.
    var folded: String { lowercased().filter { $0.isLetter || $0.isNumber } }

    package func includes(_ part: String) -> Bool {
        guard let first = part.utf8.first else { return true }
        return utf8.indices.contains { utf8[$0] == first && utf8[$0...].starts(with: part.utf8) }
    }

    /// Split at any line ending, keeping empty lines.
    package var sourceLines: [String] {
        split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }.map { String($0) }
    }
}
