/// The program around an interpreter, which is all that source can learn of the world.
package protocol InterpreterHost: AnyObject {
    /// An identifier such as `en_US`.
    var locale: String { get }
}

extension Interpreter {
    /// Without a host, source runs in American English.
    package var locale: String { host?.locale ?? "en_US" }
}
