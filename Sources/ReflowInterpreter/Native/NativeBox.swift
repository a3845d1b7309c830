/// A host value inside a `Value`.
package final class NativeBox: Sendable {
    package let payload: any NativeValue
    package let typeName: Symbol

    init(_ payload: some NativeValue) {
        self.payload = payload
        self.typeName = payload.typeName
    }
}
