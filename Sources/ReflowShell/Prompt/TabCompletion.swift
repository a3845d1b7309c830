import ReflowFiles
import ReflowRender
import ReflowSession

/// What Tab can make of the word before the cursor.
package struct TabCompletion {
    private static let listingLimit: Int = 120

    let word: String
    package let candidates: [String]

    private let isSwift: Bool

    package init(line: String, session: Session, isSwift: Bool = false) {
        let completion = isSwift ? session.swiftCompletions(for: line) : session.completions(for: line)
        self.isSwift = completion.isSwift
        word = String(line.dropFirst(completion.start))
        candidates = completion.candidates + (completion.wantsPath ? Self.paths(startingWith: word, in: session) : [])
    }

    /// The longer word that every candidate starts with, if there is one.
    package var replacement: String? {
        guard let first = candidates.first else { return nil }
        if candidates.count == 1 { return first.hasSuffix("/") || isSwift ? first : first + " " }
        let length: Int =
            candidates.map { zip(first, $0).prefix { $0.lowercased() == $1.lowercased() }.count }.min() ?? 0
        return length > word.count ? String(first.prefix(length)) : nil
    }

    /// The candidates in columns.
    func listing(width: Int) -> [String] {
        let shown: [String] = candidates.prefix(Self.listingLimit).map(\.printable)
        let columnWidth: Int = (shown.map(\.terminalWidth).max() ?? 0) + 2
        let columns: Int = max(1, width / columnWidth)
        let rows: Int = (shown.count + columns - 1) / columns
        let lines: [String] = (0..<rows).map { row in
            stride(from: row, to: shown.count, by: rows).map { index in
                let gap: Int = index + rows < shown.count ? columnWidth - shown[index].terminalWidth : 0
                return shown[index] + String(repeating: " ", count: gap)
            }.joined()
        }
        return candidates.count > shown.count ? lines + ["and \(candidates.count - shown.count) more"] : lines
    }

    private static func paths(startingWith word: String, in session: Session) -> [String] {
        let typed: String = word.filter { $0 != "\"" }
        let folder: String = typed.lastIndex(of: "/").map { String(typed[...$0]) } ?? ""
        let start = String(typed.dropFirst(folder.count))
        let names: [String] = (try? Disk.names(in: session.resolve(path: folder.isEmpty ? "." : folder))) ?? []
        return names.filter { $0.hasPrefix(start) && (!$0.hasPrefix(".") || !start.isEmpty) }.map { name in
            let quoted: String = CommandText.quoted(folder + name)
            guard FileStatus(session.resolve(path: folder + name))?.kind == .folder else { return quoted }
            // The quote stays open, since more of the path will follow.
            return (quoted.hasSuffix("\"") ? String(quoted.dropLast()) : quoted) + "/"
        }
    }
}
