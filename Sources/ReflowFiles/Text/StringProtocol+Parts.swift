extension StringProtocol {
    /// The text between the occurrences of a separator, empty parts too.
    ///
    /// The standard library's own lives with its regular expressions, which would have to be loaded at every start.
    package func parts(separatedBy separator: String) -> [SubSequence] {
        var parts: [SubSequence] = []
        var (start, index): (Index, Index) = (startIndex, startIndex)
        while index < endIndex {
            guard !separator.isEmpty, self[index...].starts(with: separator) else {
                formIndex(after: &index)
                continue
            }
            parts.append(self[start..<index])
            formIndex(&index, offsetBy: separator.count)
            start = index
        }
        return parts + [self[start...]]
    }

    package func substituting(_ new: String, for old: String) -> String {
        parts(separatedBy: old).joined(separator: new)
    }

    /// The words that could be names in Swift, in order.
    package var identifiers: [String] {
        Array(utf8).split { !($0 >= 128 || $0 == UInt8(ascii: "_") || $0.isASCIILetterOrDigit) }.map {
            String(decoding: $0, as: UTF8.self)
        }
    }
}
