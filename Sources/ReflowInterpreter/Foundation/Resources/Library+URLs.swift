extension Library {
    mutating func addURLs() {
        define("URL", conformances: ["Hashable", "Codable"]) { type in
            type.initializer { call in
                if let text: String = try call.optional("string") {
                    return text.isEmpty ? .null : .wrapped(Value(URLValue(text: text)))
                }
                return Value(
                    URLValue(text: "file://" + (try call.optional("filePath") ?? call.required("fileURLWithPath"))))
            }
            type.staticMethod("sample") { _ in Value(URLValue(text: "https://example.com")) }
            for name in ["documentsDirectory", "cachesDirectory", "temporaryDirectory", "applicationSupportDirectory"]
                as [Symbol]
            {
                type.constant(name, URLValue(text: "file:///\(name)/"))
            }
            type.reading("absoluteString") { (url: URLValue) in url.text }
            type.reading("scheme") { (url: URLValue) in url.scheme }
            type.reading("host") { (url: URLValue) in url.host }
            type.reading("path") { (url: URLValue) in url.path }
            type.method("host") { try $0.this(URLValue.self).host.asValue }
            type.method("path") { try $0.this(URLValue.self).path.asValue }
            type.reading("lastPathComponent") { (url: URLValue) in String(url.path.split(separator: "/").last ?? "") }
            type.reading("pathExtension") { (url: URLValue) in
                String(url.path.split(separator: ".").dropFirst().last ?? "")
            }
            for (name, glue) in [("appending", "/"), ("appendingPathComponent", "/"), ("appendingPathExtension", ".")]
                as [(Symbol, String)]
            {
                type.method(name) { call in
                    let base: String = try call.this(URLValue.self).text
                    guard let part = call.arguments.first?.value.asString else { return call.receiver }
                    try call.interpreter.allocate(base.utf8.count + part.utf8.count, bytesEach: 1)
                    return Value(URLValue(text: base + (base.hasSuffix(glue) ? "" : glue) + part))
                }
            }
        }
    }
}
