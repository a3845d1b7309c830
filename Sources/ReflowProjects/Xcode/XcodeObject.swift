import Foundation
import ReflowFiles

/// One of the objects in a `project.pbxproj`, which refer to each other by identifier.
struct XcodeObject {
    let id: String
    private let fields: [String: Any]
    private let all: [String: Any]

    /// The object for the project as a whole.
    init(projectAt path: String) throws(FileError) {
        let text: String = try TextFile.read(path).text
        let list: Any? = try? PropertyListSerialization.propertyList(from: Data(text.utf8), format: nil)
        guard let top = list as? [String: Any], let all = top["objects"] as? [String: Any],
            let id = top["rootObject"] as? String, let root = XcodeObject(id, among: all)
        else {
            let hasConflict: Bool = text.split(separator: "\n").contains { $0.hasPrefix("<<<<<<<") }
            throw FileError(path: path, reason: hasConflict ? "has a merge conflict" : "is not an Xcode project")
        }
        self = root
    }

    private init?(_ id: String, among all: [String: Any]) {
        guard let fields = all[id] as? [String: Any] else { return nil }
        self.id = id
        self.fields = fields
        self.all = all
    }

    /// Its class, such as `PBXGroup`.
    var kind: String { text("isa") ?? "" }

    func text(_ key: String) -> String? { fields[key] as? String }

    func texts(_ key: String) -> [String] { Self.texts(in: fields[key]) }

    /// A dictionary of strings or of lists of them.
    func table(_ key: String) -> [String: [String]] { (fields[key] as? [String: Any] ?? [:]).mapValues(Self.texts) }

    func object(_ key: String) -> XcodeObject? { text(key).flatMap { XcodeObject($0, among: all) } }

    func objects(_ key: String) -> [XcodeObject] { texts(key).compactMap { XcodeObject($0, among: all) } }

    private static func texts(in field: Any?) -> [String] {
        guard let field else { return [] }
        if let text = field as? String { return [text] }
        return (field as? [Any] ?? []).compactMap { $0 as? String }
    }
}
