import Foundation
import ReflowFiles

extension Manifest {
    /// A workspace has no targets. It lets the projects and packages that it lists use each other's products.
    ///
    /// Xcode writes two kinds of tag, each with one location, which does not justify loading an XML library.
    mutating func readWorkspace() {
        let file: String = Path.join(path, "contents.xcworkspacedata")
        look(at: file)
        var groups: [String] = []
        for tag in ((try? TextFile.read(file).text) ?? "").split(separator: "<") {
            if tag.hasPrefix("/Group") { _ = groups.popLast() }
            guard tag.hasPrefix("Group") || tag.hasPrefix("FileRef") else { continue }
            let value: String = tag.components(separatedBy: "location").dropFirst().first ?? ""
            let location: Substring = value.split(separator: "\"").dropFirst().first ?? ""
            let name: String = location.drop { $0 != ":" }.dropFirst().replacingOccurrences(of: "&amp;", with: "&")
            let base: String = location.hasPrefix("group:") ? groups.last ?? folder : folder
            let place: String = Path.normalized(Path.join(base, name))
            if tag.hasPrefix("Group") { groups.append(place) } else { refer(to: place) }
        }
    }
}
