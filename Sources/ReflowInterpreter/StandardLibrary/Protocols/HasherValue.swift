/// `Hasher`, with a fixed seed.
struct HasherValue: NativeValue, Equatable {
    static let typeName: Symbol = "Hasher"

    var state: UInt64 = 9
}
