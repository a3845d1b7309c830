/// A sequence or iterator whose elements come one at a time from a function, and may never end.
struct GeneratedSequence: NativeValue {
    static let typeName: Symbol = "AnyIterator"

    var state: Value
    /// Gives the next element, or nil at the end.
    let next: @Sendable (inout Value, Interpreter) throws -> Value?

    var nativeDescription: String { "AnyIterator" }
}
