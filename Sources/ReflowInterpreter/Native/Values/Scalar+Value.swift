extension Unicode.Scalar: NativeValue {
    package static let typeName: Symbol = "UnicodeScalar"

    package static func adapt(_ value: Value, in interpreter: Interpreter) -> Unicode.Scalar? {
        guard let scalars = value.asString?.unicodeScalars, scalars.dropFirst().isEmpty else { return nil }
        return scalars.first
    }
}
