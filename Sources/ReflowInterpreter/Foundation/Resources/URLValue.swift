package struct URLValue: NativeValue, Equatable {
    package static let typeName: Symbol = "URL"

    package var text: String

    package init(text: String) { self.text = text }

    package var nativeDescription: String { text }

    var scheme: String? { text.firstIndex(of: ":").map { String(text[..<$0]) } }

    /// What follows `scheme://`, up to any query.
    private var location: Substring {
        let rest: Substring = text.dropFirst(scheme.map { $0.count + 1 } ?? 0).prefix { $0 != "?" && $0 != "#" }
        return rest.hasPrefix("//") ? rest.dropFirst(2) : "/" + rest.drop { $0 == "/" }
    }

    var host: String? { location.hasPrefix("/") ? nil : String(location.prefix { $0 != "/" && $0 != ":" }) }
    var path: String { String(location.drop { $0 != "/" }) }
}
