/// The keychain starts empty, and lasts as long as the layout session.
extension PackageModel {
    static let keychainAccess: PackageModel = PackageModel(
        name: "KeychainAccess", landmark: "Keychain.swift",
        source: #"""
            public final class Keychain {
                private static var services: [String: [String: Data]] = [:]
                public let service: String
                public let accessGroup: String?

                public init(service: String = Bundle.main.bundleIdentifier ?? "", accessGroup: String? = nil) {
                    self.service = service
                    self.accessGroup = accessGroup
                }

                public func accessibility(_ level: Untyped, authenticationPolicy: Untyped? = nil) -> Keychain { self }
                public func synchronizable(_ isSynchronizable: Bool) -> Keychain { self }
                public func label(_ label: String) -> Keychain { self }
                public func comment(_ comment: String) -> Keychain { self }

                public subscript(data key: String) -> Data? {
                    get { Keychain.services[service]?[key] }
                    set { Keychain.services[service, default: [:]][key] = newValue }
                }
                public subscript(string key: String) -> String? {
                    get { self[data: key].map { String(decoding: $0, as: UTF8.self) } }
                    set { self[data: key] = newValue.map { Data($0.utf8) } }
                }
                public subscript(key: String) -> String? {
                    get { self[string: key] }
                    set { self[string: key] = newValue }
                }
                public func get(_ key: String) throws -> String? { self[string: key] }
                public func getString(_ key: String) throws -> String? { self[string: key] }
                public func getData(_ key: String, ignoringAttributeSynchronizable: Bool = true) throws -> Data? { self[data: key] }
                public func set(_ value: String, key: String) throws { self[string: key] = value }
                public func set(_ value: Data, key: String, ignoringAttributeSynchronizable: Bool = true) throws { self[data: key] = value }
                public func contains(_ key: String) throws -> Bool { self[data: key] != nil }
                public func remove(_ key: String, ignoringAttributeSynchronizable: Bool = true) throws { self[data: key] = nil }
                public func removeAll() throws { Keychain.services[service] = nil }
                public func allKeys() -> [String] { Array((Keychain.services[service] ?? [:]).keys) }
            }
            """#)

    static let keychainSwift: PackageModel = PackageModel(
        name: "KeychainSwift", landmark: "KeychainSwift.swift",
        source: #"""
            open class KeychainSwift {
                private static var items: [String: Data] = [:]
                private let prefix: String
                public var accessGroup: String?
                public var synchronizable = false

                public init(keyPrefix: String = "") { prefix = keyPrefix }

                public var allKeys: [String] { Array(KeychainSwift.items.keys) }
                public func getData(_ key: String) -> Data? { KeychainSwift.items[prefix + key] }
                public func get(_ key: String) -> String? { getData(key).map { String(decoding: $0, as: UTF8.self) } }
                public func getBool(_ key: String) -> Bool? { getData(key).map { $0.first == 1 } }
                @discardableResult public func set(_ value: Data, forKey key: String, withAccess: Untyped? = nil) -> Bool {
                    KeychainSwift.items[prefix + key] = value
                    return true
                }
                @discardableResult public func set(_ value: String, forKey key: String, withAccess: Untyped? = nil) -> Bool {
                    set(Data(value.utf8), forKey: key)
                }
                @discardableResult public func set(_ value: Bool, forKey key: String, withAccess: Untyped? = nil) -> Bool {
                    set(Data([value ? 1 : 0]), forKey: key)
                }
                @discardableResult public func delete(_ key: String) -> Bool { KeychainSwift.items.removeValue(forKey: prefix + key) != nil }
                @discardableResult public func clear() -> Bool {
                    KeychainSwift.items = [:]
                    return true
                }
            }
            """#)
}
