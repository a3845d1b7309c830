import ReflowFiles

extension Editor {
    private static let takesPlusLine: Set<String> = [
        "vi", "vim", "nvim", "gvim", "mvim", "nvi", "view", "nano", "pico", "emacs", "emacsclient", "mg", "micro",
        "joe", "jed", "ne", "kak", "mcedit", "gedit", "geany", "bbedit",
    ]

    /// An editor that is not known gets only the file, since it might take a line for the name of another.
    func arguments(opening path: String, atLine line: Int) -> [String] {
        switch programName {
        case "code", "code-insiders", "codium", "cursor", "windsurf": ["--goto", "\(path):\(line)"]
        case "subl", "zed", "hx", "helix": ["\(path):\(line)"]
        case "mate", "kate", "idea", "clion", "appcode": ["--line", String(line), path]
        #if os(macOS)
            case "xed": ["--line", String(line), path]
        #else
            // Not Xcode's, but Linux Mint's editor of that name.
            case "xed": ["+\(line)", path]
        #endif
        case let name where Self.takesPlusLine.contains(name): ["+\(line)", path]
        default: [path]
        }
    }

    /// Without its folder, which may be quoted, and without settings in front of it.
    private var programName: String {
        var words: [String] = [""]
        var quote: Character?
        var isEscaped: Bool = false
        for character in command {
            if isEscaped || character == "\\" {
                if isEscaped { words[words.count - 1].append(character) }
                isEscaped.toggle()
            } else if character == quote || (quote == nil && "\"'".contains(character)) {
                quote = quote == nil ? character : nil
            } else if character.isWhitespace && quote == nil {
                words.append("")
            } else {
                words[words.count - 1].append(character)
            }
        }
        return words.lazy.filter { !$0.isEmpty && !$0.contains("=") }.map(Path.name(of:)).first { $0 != "env" } ?? ""
    }
}
