/// Hashing that gives the same result in every run, unlike `Hasher`.
package enum StableHash {
    package static func of(_ text: String) -> UInt64 {
        var text: String = text
        return text.withUTF8(of(utf8:))
    }

    static func of(utf8 bytes: UnsafeBufferPointer<UInt8>) -> UInt64 {
        var hash: UInt64 = 0xcbf2_9ce4_8422_2325
        for byte in bytes { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01b3 }
        return hash ^ (hash >> 32)
    }

    /// Order matters: `mix(a, b)` differs from `mix(b, a)`.
    package static func mix(_ seed: UInt64, _ next: UInt64) -> UInt64 {
        scramble(scramble(seed &+ 0x9e37_79b9_7f4a_7c15) ^ next)
    }

    /// The finishing step of SplitMix64.
    static func scramble(_ bits: UInt64) -> UInt64 {
        var bits: UInt64 = (bits ^ (bits >> 30)) &* 0xbf58_476d_1ce4_e5b9
        bits = (bits ^ (bits >> 27)) &* 0x94d0_49bb_1331_11eb
        return bits ^ (bits >> 31)
    }
}
