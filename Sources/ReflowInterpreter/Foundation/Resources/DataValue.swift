struct DataValue: NativeValue, Equatable {
    static let typeName: Symbol = "Data"

    var bytes: [UInt8]

    var nativeDescription: String { "\(bytes.count) bytes" }
}
