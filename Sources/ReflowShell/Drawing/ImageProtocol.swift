import Foundation

/// A way of showing a PNG in a terminal.
enum ImageProtocol: String {
    case kitty, iterm

    /// The one that the terminal is known to speak. tmux and screen pass neither on.
    init?(in surroundings: Surroundings) {
        let (name, program) = (surroundings.setting("TERM") ?? "", surroundings.setting("TERM_PROGRAM") ?? "")
        guard surroundings.hasTerminal, surroundings.usesColor(in: surroundings.output),
            surroundings.setting("TMUX") == nil,
            !name.hasPrefix("screen"), !name.hasPrefix("tmux")
        else { return nil }
        if ["xterm-kitty", "xterm-ghostty"].contains(name) || surroundings.setting("KITTY_WINDOW_ID") != nil {
            self = .kitty
        } else if ["iTerm.app", "WezTerm"].contains(program) || surroundings.setting("LC_TERMINAL") == "iTerm2" {
            self = .iterm
        } else {
            return nil
        }
    }

    /// The id of the one image that each frame of a drag or an animation replaces.
    private static let movingID: Int = 7350

    /// What takes the last frame away. In iTerm2's protocol an image is its cells, so clearing those does it.
    var erasingFrame: String { self == .kitty ? "\u{1B}_Ga=d,d=I,i=\(Self.movingID),q=2\u{1B}\\" : "" }

    /// What shows the image this many rows tall, and leaves the cursor under it. A frame replaces the one before.
    func escapes(showing png: [UInt8], rows: Int, isFrame: Bool) -> String {
        guard self == .kitty else {
            let options = "inline=1;size=\(png.count);height=\(rows);preserveAspectRatio=1"
            return "\u{1B}]1337;File=\(options):\(Data(png).base64EncodedString())\u{7}\n"
        }
        // Kitty takes at most 4096 characters of base 64 at a time. `q=2` keeps it from answering on standard input.
        let length = 3072
        let first = "a=T,f=100,q=2,r=\(rows)," + (isFrame ? "i=\(Self.movingID)," : "")
        return stride(from: 0, to: png.count, by: length).map { start in
            let options = (start == 0 ? first : "") + (start + length < png.count ? "m=1" : "m=0")
            return "\u{1B}_G\(options);\(Data(png[start...].prefix(length)).base64EncodedString())\u{1B}\\"
        }.joined() + "\n"
    }
}
