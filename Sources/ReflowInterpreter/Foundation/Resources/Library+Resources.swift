/// URLs, data and the bundle. Only a URL that the bundle gave can be read, and nothing can be written.
extension Library {
    private static let bundlePrefix: String = "file:///App.app/"

    mutating func addResources() {
        addURLs()
        defineBag("Bundle") { type in
            let settings: [String: Value] = [
                "bundleIdentifier": .string("com.example.App"), "bundleURL": Value(URLValue(text: Self.bundlePrefix)),
            ]
            for name in ["main", "module"] as [Symbol] { type.constant(name, PropertyBag("Bundle", settings)) }
            for name in ["url", "path"] as [Symbol] {
                type.method(name) { call in
                    let base: String = try call.required("forResource")
                    let suffix: String = try call.optional("withExtension") ?? call.optional("ofType") ?? ""
                    let file: String = suffix.isEmpty ? base : base + (suffix.hasPrefix(".") ? "" : ".") + suffix
                    guard call.interpreter.readResource(file) != nil else { return .null }
                    return .wrapped(
                        name == "url" ? Value(URLValue(text: Self.bundlePrefix + file)) : .string("/App.app/" + file))
                }
            }
            type.method("object") { _ in .null }
        }
        define("Data", conformances: ["RandomAccessCollection", "Hashable", "Codable"]) { type in
            type.initializer { call in
                if let url: URLValue = try call.optional("contentsOf") {
                    return Value(DataValue(bytes: try Self.contents(of: url.text, call)))
                }
                if call.has("base64Encoded") {
                    let text: String = try call.required("base64Encoded")
                    try call.interpreter.allocate(text.utf8.count, bytesEach: 4)
                    return DataValue(base64: text).asValue
                }
                return Value(
                    DataValue(
                        bytes: call.peek() == nil
                            ? [] : try call.sequence().map { UInt8(truncatingIfNeeded: $0.asInt ?? 0) }))
            }
            type.reading("count") { (data: DataValue) in data.bytes.count }
            type.elements { call in
                let bytes: [UInt8] = try call.this(DataValue.self).bytes
                try call.interpreter.allocate(bytes.count)
                return bytes.map { .sized(Int($0), .uint8) }
            }
            type.ignoring(["write"])
        }
        extend("String") { type in
            type.initializer { call in
                if let data: DataValue = try call.optional("data") {
                    return .wrapped(.string(String(decoding: data.bytes, as: UTF8.self)))
                }
                let bytes: [UInt8]
                if call.has("decoding") {
                    bytes = try call.sequence("decoding").map { UInt8(truncatingIfNeeded: $0.asInt ?? 0) }
                } else {
                    let address: String =
                        try (call.optional("contentsOf") as URLValue?)?.text ?? "file://"
                        + call.required("contentsOfFile")
                    bytes = try Self.contents(of: address, call)
                }
                return .string(String(decoding: bytes, as: UTF8.self))
            }
            type.method("data") { .wrapped(Value(DataValue(bytes: Array(try $0.text().utf8)))) }
            type.method(
                "write(to _: URL, atomically _: Bool, encoding _: Any); write(toFile _: String, atomically _: Bool, encoding _: Any)"
            ) { _ in .void }
        }
        define("UTF8")
    }

    private static func contents(of address: String, _ call: borrowing Call) throws -> [UInt8] {
        guard address.hasPrefix(bundlePrefix),
            let bytes = call.interpreter.readResource(String(address.dropFirst(bundlePrefix.count)))
        else {
            throw call.interpreter.libraryError("'\(address)' is not a file of the app's bundle")
        }
        try call.interpreter.allocate(bytes.count, bytesEach: 1)
        return bytes
    }
}
