/// A library object that is only its settings, such as a formatter or `DateComponents`.
struct PropertyBag: NativeValue {
    static let typeName: Symbol = "PropertyBag"

    let typeName: Symbol
    var properties: [String: Value] = [:]

    init(_ typeName: Symbol, _ properties: [String: Value] = [:]) {
        self.typeName = typeName
        self.properties = properties
    }

    subscript(name: String) -> Value? { properties[name].flatMap { $0.isNil ? nil : $0 } }

    /// A setting such as `.medium`, by name.
    func option(_ name: String) -> String? {
        if case .implicit(let chain) = self[name] { chain.firstName?.text } else { nil }
    }

    var nativeDescription: String {
        properties.sorted { $0.key < $1.key }.map { "\($0.key): \($0.value.summary)" }.joined(separator: " ")
    }

    func isSame(as other: any NativeValue) -> Bool {
        guard let other = other as? PropertyBag, properties.count == other.properties.count else { return false }
        return properties.allSatisfy { other.properties[$0.key]?.isSame(as: $0.value) == true }
    }
}
