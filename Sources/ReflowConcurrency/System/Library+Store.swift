import ReflowInterpreter

extension Library {
    /// StoreKit, for someone who has bought nothing. Products come from the network, and so never arrive.
    mutating func addStore() {
        // SwiftUI has a `Transaction` too, and no member of one has the name of a member of the other.
        extend("Transaction") { type in
            type.staticProperty("updates") { call in
                StreamFeed(in: call.interpreter).stream(named: "AsyncStream")
            }
            type.staticProperty("currentEntitlements; unfinished; all") { call in
                Value(AsyncSource(in: call.interpreter) { _ in { _ in .null } })
            }
            type.staticMethod("latest(for _: String); currentEntitlement(for _: String)") { _ in .null }
        }
        define("Product") { type in
            type.staticMethod("products(for _: Any) async throws") { call in
                try call.interpreter.suspend(for: .network, ifCancelled: call.cancellation) { _ in }
            }
        }
    }
}
