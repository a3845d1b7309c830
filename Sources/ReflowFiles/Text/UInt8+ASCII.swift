extension UInt8 {
    @inlinable
    package var isASCIILetterOrDigit: Bool {
        (UInt8(ascii: "a")...UInt8(ascii: "z")).contains(self | 32)
            || (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(self)
    }
}
