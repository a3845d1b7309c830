/// SplitMix64, so that a failing case can be found again.
struct SeededGenerator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9e37_79b9_7f4a_7c15
        let first: UInt64 = (state ^ state >> 30) &* 0xbf58_476d_1ce4_e5b9
        let second: UInt64 = (first ^ first >> 27) &* 0x94d0_49bb_1331_11eb
        return second ^ second >> 31
    }
}
