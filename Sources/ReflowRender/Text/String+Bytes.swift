extension String {
    /// Many times faster than going through `utf8`, and every word of every report is looked at.
    @inline(__always)
    func allBytes(satisfy test: (UInt8) -> Bool) -> Bool {
        var copy: String = self
        return copy.withUTF8 { $0.allSatisfy(test) }
    }
}
