import Synchronization

/// A value that is computed once, by whichever thread first asks for it.
package final class Lazy<Value: Sendable>: Sendable {
    private let compute: @Sendable () -> Value
    private let stored: Mutex<Value?> = Mutex(nil)

    package init(_ compute: @escaping @Sendable () -> Value) {
        self.compute = compute
    }

    package var value: Value {
        stored.withLock { stored in
            let value: Value = stored ?? compute()
            stored = value
            return value
        }
    }
}
