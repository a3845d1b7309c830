extension String {
    /// The text that one of `CICU`'s functions writes into a buffer; nil when it fails.
    package init?(writtenByICU write: (UnsafeMutablePointer<UInt16>?, Int32) -> Int32) {
        var units = [UInt16](repeating: 0, count: 2048)
        let length = units.withUnsafeMutableBufferPointer { write($0.baseAddress, Int32($0.count)) }
        guard length >= 0 else { return nil }
        self.init(decoding: units.prefix(Int(length)), as: UTF16.self)
    }
}
