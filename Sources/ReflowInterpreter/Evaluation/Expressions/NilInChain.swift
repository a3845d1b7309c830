/// Unwinds to the end of an optional chain.
struct NilInChain: Error {}
