/// A value in one of Xcode's JSON files. A part that is missing, or of another kind, reads as nil or as empty.
///
/// Foundation has a decoder, but its library would have to be loaded at every start.
enum JSON: Sendable {
    case null
    case flag(Bool)
    case number(Double)
    case text(String)
    case list([JSON])
    /// Nearly all objects have a member or two, for which a search is faster than a dictionary.
    case object([(key: String, value: JSON)])

    /// Nil where the file cannot be read, or is not JSON.
    static func read(_ path: String) -> JSON? {
        (try? TextFile.read(path)).flatMap { JSONParser.parse($0.text) }
    }

    subscript(key: String) -> JSON? { members.first { $0.key == key }?.value }

    var flag: Bool? { if case .flag(let flag) = self { flag } else { nil } }
    var number: Double? { if case .number(let number) = self { number } else { nil } }
    var text: String? { if case .text(let text) = self { text } else { nil } }
    var elements: [JSON] { if case .list(let elements) = self { elements } else { [] } }
    var members: [(key: String, value: JSON)] { if case .object(let members) = self { members } else { [] } }
}
