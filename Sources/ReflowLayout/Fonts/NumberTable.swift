/// Reads tables of numbers from string literals, which cost nothing to compile or to start.
enum NumberTable {
    static func numbers(in text: StaticString) -> [Double] { text.withUTF8Buffer { numbers(in: $0) } }

    /// The decimal numbers in a text, whatever stands between them.
    static func numbers(in bytes: some Collection<UInt8>) -> [Double] {
        var numbers: [Double] = []
        numbers.reserveCapacity(bytes.count / 3)
        var digits: Double?
        var divisor: Double = 1
        var isFraction = false
        for byte in bytes {
            switch byte {
            case UInt8(ascii: "0")...UInt8(ascii: "9"):
                digits = (digits ?? 0) * 10 + Double(byte - UInt8(ascii: "0"))
                if isFraction { divisor *= 10 }
            case UInt8(ascii: "-"): divisor = -1
            case UInt8(ascii: "."): isFraction = true
            default:
                if let digits { numbers.append(digits / divisor) }
                (digits, divisor, isFraction) = (nil, 1, false)
            }
        }
        if let digits { numbers.append(digits / divisor) }
        return numbers
    }
}
