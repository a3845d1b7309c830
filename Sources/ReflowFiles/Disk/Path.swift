#if canImport(Glibc)
    import Glibc
#else
    import Darwin
#endif

/// Operations on the spelling of a path. None of them touches the disk.
package enum Path {
    /// The last component: `Card.swift` for `App/Card.swift`.
    package static func name(of path: String) -> String {
        let bytes: Substring.UTF8View = path[...].utf8
        guard let last = bytes.lastIndex(where: { $0 != slash }) else { return path }
        let start: String.Index = bytes[..<last].lastIndex(of: slash).map(bytes.index(after:)) ?? bytes.startIndex
        return String(Substring(bytes[start...last]))
    }

    /// The name without its extension.
    package static func stem(of path: String) -> String { parts(of: path).stem }

    /// The extension in lower case, without its dot; empty where there is none.
    package static func fileExtension(of path: String) -> String { parts(of: path).fileExtension.lowercased() }

    package static func folder(of path: String) -> String {
        let parent: String = path.utf8.split(separator: slash).dropLast().compactMap { String($0) }
            .joined(separator: "/")
        if isAbsolute(path) { return "/" + parent }
        return parent.isEmpty ? "." : parent
    }

    /// `path` as seen from `folder`; an absolute path stays as it is.
    package static func join(_ folder: String, _ path: String) -> String {
        if isAbsolute(path) || folder == "." || folder.isEmpty { return path }
        return folder.utf8.last == slash ? folder + path : folder + "/" + path
    }

    /// The path without `.` components, and without each `..` that undoes a name.
    package static func normalized(_ path: String) -> String {
        var kept: [String] = []
        for part in components(of: path) where part != "." {
            if part == "..", let last = kept.last, last != ".." {
                kept.removeLast()
            } else if part != ".." || !isAbsolute(path) {
                kept.append(part)
            }
        }
        let joined: String = kept.joined(separator: "/")
        return isAbsolute(path) ? "/" + joined : (joined.isEmpty ? "." : joined)
    }

    /// The way from `folder` to `path`. Both are absolute.
    package static func relative(_ path: String, from folder: String) -> String {
        let target: [String] = components(of: normalized(path))
        let origin: [String] = components(of: normalized(folder))
        let shared: Int = zip(target, origin).prefix { $0 == $1 }.count
        let steps: [String] = Array(repeating: "..", count: origin.count - shared) + target[shared...]
        return steps.isEmpty ? "." : steps.joined(separator: "/")
    }

    /// Replaces a leading `~` with the home folder, as a shell would have.
    package static func expandingTilde(_ path: String) -> String {
        guard path == "~" || path.hasPrefix("~/"), let home = getenv("HOME") else { return path }
        return String(cString: home) + path.dropFirst()
    }

    package static func isAbsolute(_ path: String) -> Bool { path.utf8.first == slash }

    private static let slash: UInt8 = UInt8(ascii: "/")

    private static func parts(of path: String) -> (stem: String, fileExtension: String) {
        let name: String.UTF8View = name(of: path).utf8
        guard let dot = name.lastIndex(of: UInt8(ascii: ".")), dot != name.startIndex else { return (String(name), "") }
        return (String(Substring(name[..<dot])), String(Substring(name[dot...].dropFirst())))
    }

    private static func components(of path: String) -> [String] {
        path.utf8.split(separator: slash).compactMap { String($0) }
    }
}
