import Foundation
import ReflowInterpreter

extension URLComponents: NativeValue {
    package static let typeName: Symbol = "URLComponents"

    package var bulk: Int { 8 + (percentEncodedPath.utf8.count + (percentEncodedQuery?.utf8.count ?? 0)) / 2 }
}

extension URLQueryItem: NativeValue {
    package static let typeName: Symbol = "URLQueryItem"

    package var bulk: Int { (name.utf8.count + (value?.utf8.count ?? 0)) / 16 }
}

extension Library {
    mutating func addURLComponents() {
        bridge(URLQueryItem.self, conformances: ["Hashable"]) { type in
            type.initializer("init(name: String, value: String?)") {
                try URLQueryItem(name: $0.required("name"), value: $0.optional("value"))
            }
            type.field("name: String", \.name)
            type.field("value: String?", \.value)
        }
        bridge(URLComponents.self, conformances: ["Hashable"]) { type in
            type.initializer("init()") { _ in URLComponents() }
            type.initializer("init?(string: String)", cost: .weighted(24)) {
                try URLComponents(string: $0.required("string"))
            }
            type.initializer("init?(url: URL, resolvingAgainstBaseURL: Bool)") {
                try URLComponents(
                    url: $0.required("url"), resolvingAgainstBaseURL: $0.required("resolvingAgainstBaseURL"))
            }
            type.field("scheme: String?", get: { $0.scheme }) { parts, scheme, interpreter in
                guard scheme.map({ $0.isEmpty || URL(string: $0 + "://a")?.scheme == $0 }) ?? true else {
                    throw interpreter.trap("'\(scheme?.prefix(40) ?? "")' cannot be the scheme of a URL")
                }
                parts.scheme = scheme?.isEmpty == true ? nil : scheme
            }
            type.field("port: Int?", get: { $0.port }) { parts, port, interpreter in
                guard port ?? 0 >= 0 else { throw interpreter.trap("a port cannot be negative") }
                parts.port = port
            }
            type.field("host: String?", \.host)
            type.field("user: String?", \.user)
            type.field("password: String?", \.password)
            type.field("path: String", \.path)
            type.field("query: String?", \.query)
            type.field("fragment: String?", \.fragment)
            type.field("queryItems: [URLQueryItem]?", \.queryItems)
            type.property("percentEncodedQuery: String?") { $0.percentEncodedQuery }
            type.property("percentEncodedPath: String") { $0.percentEncodedPath }
            type.property("url: URL?") { $0.url }
            type.property("string: String?") { $0.string }
        }
    }
}
