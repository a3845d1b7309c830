/// `Hasher`, with a fixed seed.
package struct HasherValue: NativeValue, Equatable {
    package static let typeName: Symbol = "Hasher"

    package var state: UInt64 = 9

    package init() {}
}
