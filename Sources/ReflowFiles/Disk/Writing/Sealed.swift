/// A file that reflow makes, and can tell from one that a person has edited.
package protocol Sealed {
    var bytes: [UInt8] { get }

    /// Whether a file with these contents can be replaced without loss.
    func supersedes(_ contents: [UInt8]) -> Bool
}
