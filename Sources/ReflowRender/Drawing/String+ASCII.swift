extension String {
    private static let asciiLookalikes: [Character: Character] = Dictionary(
        uniqueKeysWithValues: zip(
            "┌┐└┘╭╮╰╯─│┏┓┗┛━┃╌╎╔╗╚╝═║·░□◆↑↓…×›−“”‘’●○",
            "++++++++-|######-:++++=|.%o*^v_x>-\"\"''Oo"))

    /// With each character outside ASCII replaced by one like it, or by question marks of the same width.
    package var asASCII: String {
        map { character in
            if character.isASCII { return String(character) }
            return Self.asciiLookalikes[character].map { String($0) }
                ?? String(repeating: "?", count: character.terminalWidth)
        }.joined()
    }
}
