/// A host value that source can hold. Conforming takes one line: `static let typeName: Symbol = "Font"`.
///
/// An `Equatable` one gets `==`. For hashing, `hashText` must tell values apart.
package protocol NativeValue: ValueConvertible, Sendable {
    /// The library type in which `.member` chains are resolved.
    static var typeName: Symbol { get }

    /// The library type of this value, when one host type stands for several.
    var typeName: Symbol { get }

    /// What `print` writes.
    var nativeDescription: String { get }

    /// What is hashed. It is `nativeDescription`, unless that leaves something out.
    var hashText: String { get }

    /// The steps that one pass over it takes, for a value that can be large. Calls are charged by it.
    var bulk: Int { get }
    /// What a `Mirror` shows of it; nil when that is not modelled.
    var mirrored: [(label: String?, value: Value)]? { get }
    /// Whether nothing could tell the two apart. Without `Equatable`, only a box and itself are the same.
    func isSame(as other: any NativeValue) -> Bool

    /// Makes one from a value of another kind: an option set from an array, a weight from a number.
    static func adapt(_ value: Value, in interpreter: Interpreter) throws -> Self?
}

extension NativeValue {
    package var typeName: Symbol { Self.typeName }
    package var nativeDescription: String { String(describing: self) }
    package var hashText: String { nativeDescription }
    package var asValue: Value { Value(self) }
    package var bulk: Int { 0 }
    package var mirrored: [(label: String?, value: Value)]? { nil }

    package func isSame(as other: any NativeValue) -> Bool { false }

    package static func adapt(_ value: Value, in interpreter: Interpreter) throws -> Self? { nil }

    package static func convert(_ value: Value, in interpreter: Interpreter) throws -> Self? {
        if case .native(let box) = value, let payload = box.payload as? Self { return payload }
        if case .implicit(let chain) = value, let resolved = try interpreter.resolve(chain, as: typeName) {
            return try resolved.native() ?? adapt(resolved, in: interpreter)
        }
        return try adapt(value, in: interpreter)
    }
}

extension NativeValue where Self: Equatable {
    package func isSame(as other: any NativeValue) -> Bool { self == other as? Self }
}

/// A host value that patterns match as an enum case with a payload: `case .success(let image)`.
package protocol NativeCase: NativeValue {
    var caseName: Symbol { get }
    var payload: [Value] { get }
}
