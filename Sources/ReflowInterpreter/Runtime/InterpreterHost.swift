/// The program around an interpreter, which is all that source can learn of the world.
package protocol InterpreterHost: AnyObject {
    /// An identifier such as `en_US`.
    var locale: String { get }

    /// Reads a file of the app's bundle by name, such as `missions.json`. It is source's only way to the disk.
    func readResource(_ name: String) -> [UInt8]?

    /// Translates a literal, for `String(localized:)` and `NSLocalizedString`.
    func localize(_ literal: StringLiteral) -> String
}

/// Without a host, source runs in American English and has no bundle.
extension Interpreter {
    package var locale: String { host?.locale ?? "en_US" }

    package func readResource(_ name: String) -> [UInt8]? { host?.readResource(name) }

    package func localize(_ literal: StringLiteral) -> String { host?.localize(literal) ?? literal.text }
}
