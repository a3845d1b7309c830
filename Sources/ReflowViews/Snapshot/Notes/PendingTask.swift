import ReflowFiles
import ReflowInterpreter

/// A `.task` that did not run.
package struct PendingTask: Sendable {
    package var location: Location
    package var view: Int
    /// The state that the task, or a method that it calls, mentions and so may be meant to fill.
    package var stateNames: [String]

    init(at position: SourcePosition, view: Int, in project: Project) {
        location = project.location(of: position)
        self.view = view
        let owner: DeclaredType? = project.program.types.last {
            $0.position.file == position.file && $0.lines.contains(position.line)
        }
        guard let owner, let text = project.text(ofFile: location.file) else {
            stateNames = []
            return
        }
        let lines: [Substring] = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map(
            Substring.init)
        var mentioned: Set<String> = Self.words(inBlockAt: position.line, of: lines)
        for line in owner.lines where line <= lines.count {
            let words: [String] = lines[line - 1].identifiers
            guard let keyword = words.firstIndex(of: "func"), let name = words.dropFirst(keyword + 1).first,
                mentioned.contains(name)
            else { continue }
            mentioned.formUnion(Self.words(inBlockAt: line, of: lines))
        }
        let holders: [Symbol?] = ["State", "StateObject", "ObservedObject", "Binding"]
        stateNames = owner.storedProperties.filter { holders.contains($0.wrapper) }.map(\.name.text)
            .filter { mentioned.contains($0) }
    }

    /// The identifiers from this line to the one that closes the first brace.
    private static func words(inBlockAt start: Int, of lines: [Substring]) -> Set<String> {
        var found: Set<String> = []
        var depth: Int = 0
        for line in lines.dropFirst(max(0, start - 1)) {
            found.formUnion(line.identifiers)
            let closed: Int = line.utf8.count { $0 == UInt8(ascii: "}") }
            depth += line.utf8.count { $0 == UInt8(ascii: "{") } - closed
            if depth <= 0, closed > 0 { break }
        }
        return found
    }

}
