import ReflowRender
import ReflowSession

/// Commands that draw in the terminal.
enum DrawingCommands {
    static let all: [Command<Shell>] = [show, draw, drag]

    private static let show: Command<Shell> = Command(
        "show", [.choice(["all", "change"]).optional, .flag("--ascii")], group: .inspect,
        summary: "Draw the layout to scale",
        help: """
            A tall window is cut to the part that matters: all draws the whole of it, and change puts before and \
            after side by side. Heavy lines mark what just changed, dots what is outside the safe area, and ◆ an icon. \
            A label ends in ~ where the drawing has no room for it, and in … where SwiftUI cuts it.
            """, examples: ["show", "show all", "show change --ascii"]
    ) { shell, arguments, report in
        var sketch: Sketch = shell.sketch(leaving: 0)
        sketch.isWhole = arguments.optional(0)?.text == "all"
        sketch.isASCII = sketch.isASCII || arguments.has("--ascii")
        let picture: Picture = try shell.picture()
        let before: Picture? = arguments.optional(0)?.text == "change" ? shell.session.lastChange?.pictureBefore : nil
        let tiles =
            (before.map { [Wall.Tile($0, title: "before")] } ?? []) + [
                Wall.Tile(picture, title: picture.environment.summary)
            ]
        guard !shell.showImage(of: tiles, in: sketch) else { return }
        let lines: [Markup] = before.map { sketch.lines(from: $0, to: picture) } ?? sketch.lines(of: picture)
        report.blocks += lines.map(Block.verbatim)
        report.data.append(("drawing", .list(lines.map { .text(TextRenderer().render($0)) })))
    }

    private static let draw: Command<Shell> = Command(
        "draw", [.choice(["on", "off", "ascii", "unicode", "kitty", "iterm"])], group: .shell,
        summary: "Whether each change draws itself, and in which characters",
        help: """
            It is on at a terminal, and off in pipes. Scripts draw only with show. A terminal that is known to show \
            images gets the real picture: kitty and iterm choose a protocol for one that is not, and unicode goes back.
            """, examples: ["draw off", "draw kitty"]
    ) { shell, arguments, report in
        switch arguments[0].text {
        case "on", "off":
            shell.drawing.isAutomatic = arguments[0].text == "on"
            report.say(shell.drawing.isAutomatic ? "Each change draws itself." : "Only \(typed: "show") draws now.")
        case "kitty", "iterm":
            (shell.drawing.imageProtocol, shell.drawing.isASCII) = (ImageProtocol(rawValue: arguments[0].text), false)
            let isReady = shell.artwork.tools.path(of: "rsvg-convert") != nil
            report.say(isReady ? "Drawings are images." : "Drawings will be images once rsvg-convert is installed.")
        default:
            shell.drawing.imageProtocol = nil
            shell.drawing.isASCII = arguments[0].text == "ascii"
            report.say("Drawings use \(shell.drawing.isASCII ? "ASCII" : "Unicode").")
        }
    }

    private static let drag: Command<Shell> = Command(
        "drag", [Parameter.view().optional], group: .window,
        summary: "Resize the window, or change a view's numbers, with the arrow keys",
        help: """
            Left and right change the width by 10, or by 1 with Shift. Up and down step the type size, and [ and ] \
            change the height. With a view, up and down choose a number in its source, and left and right tweak it. \
            Enter keeps the result, and Esc goes back.
            """, examples: ["drag", "drag Photos"]
    ) { shell, arguments, report in
        guard let terminal = shell.audience, shell.surroundings.isCapable else {
            let way = arguments.words.isEmpty ? "`width`, `height` and `type`" : "`tweak`"
            throw CommandError("drag needs a terminal. Here, use \(way).")
        }
        _ = try shell.picture()
        let commands: [String]
        if let view = arguments.optional(0) {
            let numbers = try shell.session.tweakableNumbers(of: shell.session.view(named: view))
            guard !numbers.isEmpty else {
                throw view.error("its source has no number. Give it one first, as with `tweak VIEW .padding(8)`.")
            }
            var screen = NumberScreen(numbers, shell: shell, terminal: terminal)
            commands = screen.run()
        } else {
            var screen = DragScreen(shell: shell, terminal: terminal)
            commands = screen.run()
        }
        guard let last = commands.last else { return report.say("Nothing changed.") }
        for command in commands.dropLast() {
            shell.console.echo(.command(command), after: shell.prompt)
            shell.console.print(shell.execute(command))
        }
        shell.console.echo(.command(last), after: shell.prompt)
        try shell.execute(last, into: &report)
    }
}
