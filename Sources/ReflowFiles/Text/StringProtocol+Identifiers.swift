extension StringProtocol {
    /// The words that could be names in Swift, in order.
    package var identifiers: [String] {
        Array(utf8).split { !($0 >= 128 || $0 == UInt8(ascii: "_") || $0.isASCIILetterOrDigit) }.map {
            String(decoding: $0, as: UTF8.self)
        }
    }
}
