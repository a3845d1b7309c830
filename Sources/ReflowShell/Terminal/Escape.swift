/// The sequences that move the cursor and wipe the screen. Colours are `Style`'s.
enum Escape {
    static let cursorHome: String = "\u{1B}[H"
    static let clearRestOfLine: String = "\u{1B}[K"
    static let clearRestOfScreen: String = "\u{1B}[J"
    /// Also hides the cursor.
    static let enterFullScreen: String = "\u{1B}[?1049h\u{1B}[?25l"
    static let leaveFullScreen: String = "\u{1B}[?25h\u{1B}[?1049l"

    /// A terminal would take 0 for 1.
    static func cursorUp(_ rows: Int) -> String { rows > 0 ? "\u{1B}[\(rows)A" : "" }
}
