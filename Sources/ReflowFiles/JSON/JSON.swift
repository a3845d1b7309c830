/// A JSON value. A part that is missing, or of another kind, reads as nil or as empty.
///
/// Foundation has a decoder, but its library would have to be loaded at every start.
package enum JSON: Sendable {
    case null
    case flag(Bool)
    case integer(Int)
    case number(Double)
    case text(String)
    case list([JSON])
    /// Nearly all objects have a member or two, for which a search is faster than a dictionary.
    case object([(key: String, value: JSON)])

    /// Nil where the file cannot be read, or is not JSON.
    static func read(_ path: String) -> JSON? {
        (try? TextFile.read(path)).flatMap { try? JSONParser.parse(Array($0.text.utf8)) }
    }

    subscript(key: String) -> JSON? { members.first { $0.key == key }?.value }

    var flag: Bool? { if case .flag(let flag) = self { flag } else { nil } }
    var integer: Int? { if case .integer(let integer) = self { integer } else { nil } }
    var text: String? { if case .text(let text) = self { text } else { nil } }
    var elements: [JSON] { if case .list(let elements) = self { elements } else { [] } }
    var members: [(key: String, value: JSON)] { if case .object(let members) = self { members } else { [] } }
}
