struct DataValue: NativeValue, Equatable {
    static let typeName: Symbol = "Data"

    var bytes: [UInt8]

    var nativeDescription: String { "\(bytes.count) bytes" }
}

extension DataValue {
    /// Nil for a text that is not Base64.
    init?(base64 text: String) {
        let alphabet: [UInt8] = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".utf8)
        guard text.utf8.count.isMultiple(of: 4) else { return nil }
        var bytes: [UInt8] = []
        var (buffer, bitCount): (Int, Int) = (0, 0)
        for character in text.utf8.dropLast(text.hasSuffix("==") ? 2 : text.hasSuffix("=") ? 1 : 0) {
            guard let digit = alphabet.firstIndex(of: character) else { return nil }
            (buffer, bitCount) = (buffer << 6 | digit, bitCount + 6)
            guard bitCount >= 8 else { continue }
            bitCount -= 8
            bytes.append(UInt8(truncatingIfNeeded: buffer >> bitCount))
        }
        self.init(bytes: bytes)
    }
}
