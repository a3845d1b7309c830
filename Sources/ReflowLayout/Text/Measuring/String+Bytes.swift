extension String {
    /// Whether its bytes can be taken as its characters. Finding the boundaries between characters is slow.
    var hasOneCharacterPerByte: Bool { utf8.allSatisfy { $0 < 128 && $0 != UInt8(ascii: "\r") } }
}
