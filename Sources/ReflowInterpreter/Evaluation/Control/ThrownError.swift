/// An error that source has thrown, on its way to a `catch`.
package struct ThrownError: Error {
    package let value: Value
    package let position: SourcePosition

    package init(value: Value, position: SourcePosition) {
        self.value = value
        self.position = position
    }
}

/// Leaves a failable initializer whose `self.init` gave nil.
struct FailedInitializer: Error {}

/// Unwinds to the end of an optional chain.
struct NilInChain: Error {}
