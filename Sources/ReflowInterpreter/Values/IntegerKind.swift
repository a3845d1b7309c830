/// The fixed-width integer types other than `Int`, and the indices that are held as integers.
package enum IntegerKind: String, Sendable, CaseIterable {
    case int8 = "Int8"
    case int16 = "Int16"
    case int32 = "Int32"
    case uint8 = "UInt8"
    case uint16 = "UInt16"
    case uint32 = "UInt32"
    case uint64 = "UInt64"
    case uint = "UInt"
    /// An offset in UTF-8. It is a type of its own, so that an extension's `subscript(Int)` does not take it.
    case stringIndex = "String.Index"
    /// A place in a dictionary or a set, which must not be taken for a key.
    case tableIndex = "Dictionary.Index"

    package var isIndex: Bool { self == .stringIndex || self == .tableIndex }
    package var isSigned: Bool { self == .int8 || self == .int16 || self == .int32 || isIndex }

    package var bitWidth: Int {
        switch self {
        case .int8, .uint8: 8
        case .int16, .uint16: 16
        case .int32, .uint32: 32
        case .uint64, .uint, .stringIndex, .tableIndex: 64
        }
    }

    package var minimum: Int128 { isSigned ? -(Int128(1) << (bitWidth - 1)) : 0 }
    package var maximum: Int128 { (Int128(1) << (isSigned ? bitWidth - 1 : bitWidth)) - 1 }

    /// The number that a stored bit pattern stands for.
    package func widen(_ bits: Int) -> Int128 { isSigned ? Int128(bits) : Int128(UInt(bitPattern: bits)) }

    package func exactly(_ number: Int128) -> Value? {
        number >= minimum && number <= maximum ? .sized(Int(truncatingIfNeeded: number), self) : nil
    }

    package func truncating(_ number: Int128) -> Value {
        let shift = 64 - bitWidth
        let high = Int(truncatingIfNeeded: number) << shift
        return .sized(isSigned ? high >> shift : Int(bitPattern: UInt(bitPattern: high) >> shift), self)
    }

    /// What C's headers call the integer types.
    package static let namesInC: KeyValuePairs<Symbol, Symbol> = [
        "CChar": "Int8", "CUnsignedChar": "UInt8", "CShort": "Int16", "CUnsignedShort": "UInt16", "CInt": "Int32",
        "CUnsignedInt": "UInt32", "CLong": "Int", "CUnsignedLong": "UInt", "CLongLong": "Int",
        "CUnsignedLongLong": "UInt64", "OSStatus": "Int32", "NSInteger": "Int",
    ]
}
