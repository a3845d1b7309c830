import Foundation

/// A part of a JSON file or a property list. What is missing, or of another kind, reads as nil or as empty.
package struct JSON: @unchecked Sendable {
    /// As Foundation read it. Nothing changes it.
    package let object: Any

    package init(object: Any) { self.object = object }

    package static func read(_ path: String) -> JSON? { try? JSON(at: path) }

    package subscript(key: String) -> JSON? { (object as? [String: Any])?[key].map { JSON(object: $0) } }

    package var flag: Bool? { object as? Bool }
    package var integer: Int? { object as? Int }
    package var text: String? { object as? String }
    package var elements: [JSON] { (object as? [Any] ?? []).map { JSON(object: $0) } }

    /// Sorted by key.
    package var members: [(key: String, value: JSON)] {
        (object as? [String: Any] ?? [:]).map { ($0, JSON(object: $1)) }.sorted { $0.key < $1.key }
    }
}

extension JSON {
    package init(at path: String) throws(FileError) {
        let data = Data(try TextFile.read(path).text.utf8)
        do { object = try JSONSerialization.jsonObject(with: data) } catch {
            throw FileError(path: path, unreadable: error)
        }
    }

    /// A `.strings` file is one too.
    package init(propertyListAt path: String) throws(FileError) {
        let bytes = try Disk.bytes(at: path)
        let isText = !bytes.starts(with: "bplist".utf8) && Path.fileExtension(of: path) == "strings"
        let data = isText ? Data(try TextFile(path: path, bytes: bytes).text.utf8) : Data(bytes)
        guard data.contains(where: { $0 > UInt8(ascii: " ") }) else {
            object = [String: Any]()
            return
        }
        do {
            object = try PropertyListSerialization.propertyList(from: data, format: nil)
        } catch {
            throw FileError(path: path, unreadable: error)
        }
    }
}

extension FileError {
    /// For a file that one of Foundation's parsers refused.
    init(path: String, unreadable error: any Error) {
        let info = (error as NSError).userInfo
        var detail = info[NSDebugDescriptionErrorKey] as? String
        // That only says that a `.strings` file is not XML. The fault is in an opaque error of Core Foundation's.
        if path.hasSuffix(".strings"), let cause = info["kCFPropertyListOldStyleParsingError"] {
            detail = String("\(cause)".components(separatedBy: "NSDebugDescription=").last?.dropLast() ?? "")
        }
        self.init(path: path, reason: "cannot be read" + (detail.map { " (\($0.prefix(120)))" } ?? ""))
    }
}
