/// A host value inside a `Value`.
package final class NativeBox: Sendable {
    package let payload: any NativeValue
    package let typeName: Symbol

    init(_ payload: some NativeValue) {
        self.payload = payload
        self.typeName = payload.typeName
    }

    /// The payload, if it is of this very class. Asking first spares a failing cast, which is slow.
    @inlinable
    package func object<Object: AnyObject>(_ expected: Object.Type) -> Object? {
        type(of: payload) as Any.Type == expected ? payload as? Object : nil
    }
}
